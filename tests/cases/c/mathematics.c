// What courses ask of math.h, and what they get outside its domains.
#include <float.h>
#include <math.h>
#include <stdio.h>

int main(void) {
    double (*functions[])(double) = {
        sqrt, cbrt, exp, exp2, expm1, log, log2, log10, log1p, logb, sin, cos, tan, asin, acos, atan, sinh,
        cosh, tanh, asinh, acosh, atanh, erf, erfc, tgamma, lgamma, fabs, floor, ceil, round, trunc, rint
    };
    double (*pairs[])(double, double) = {pow, atan2, hypot, fmod, remainder, fmin, fmax, fdim, copysign};
    double values[] = {0, 0.5, 1, 2.5, 10, -0.3, -1, -2, 100, 1000, INFINITY, NAN};
    for (int f = 0; f < 32; f++, puts(""))
        for (int i = 0; i < 12; i++) printf("%.12g ", functions[f](values[i]));
    for (int f = 0; f < 9; f++, puts(""))
        for (int i = 0; i < 12; i++) printf("%.12g ", pairs[f](values[i], values[(i * 5 + 3) % 12]));
    // The depths and sizes of trees, where the last bit decides.
    for (int base = 2; base <= 10; base++, puts(""))
        for (long power = 1, depth = 0; power < 2000000000; power *= base, depth++)
            printf("%d,%d,%d,%ld ", (int)(log(power) / log(base)), (int)log2(power), (int)log10(power), (long)pow(base, depth));
    int exponent;
    double whole, fraction = frexp(values[4], &exponent), part = modf(values[3], &whole);
    float side = 2;
    printf("%g %d %g %g %g %ld\n", fraction, exponent, part, whole, ldexp(3, 4), lround(-2.5));
    printf("%.8f %.8f %d %d %d\n", sqrtf(side), powf(side, 0.3f), isnan(values[11]), isinf(-values[10]), isfinite(side));
    printf("%g %g %g %g %g %g %.15f\n", FLT_MAX, FLT_MIN, FLT_EPSILON, DBL_MAX, DBL_MIN, DBL_EPSILON, M_PI);
    return 0;
}
