#define HUGE_VAL (1.0 / 0.0)
#define INFINITY (1.0f / 0.0f)
#define NAN (-(0.0f / 0.0f))
#define M_E 2.7182818284590452354
#define M_LOG2E 1.4426950408889634074
#define M_LOG10E 0.43429448190325182765
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440
double sqrt(double x);
float sqrtf(float x);
double cbrt(double x);
float cbrtf(float x);
double exp(double x);
float expf(float x);
double exp2(double x);
float exp2f(float x);
double expm1(double x);
float expm1f(float x);
double log(double x);
float logf(float x);
double log2(double x);
float log2f(float x);
double log10(double x);
float log10f(float x);
double log1p(double x);
float log1pf(float x);
double logb(double x);
float logbf(float x);
double sin(double x);
float sinf(float x);
double cos(double x);
float cosf(float x);
double tan(double x);
float tanf(float x);
double asin(double x);
float asinf(float x);
double acos(double x);
float acosf(float x);
double atan(double x);
float atanf(float x);
double sinh(double x);
float sinhf(float x);
double cosh(double x);
float coshf(float x);
double tanh(double x);
float tanhf(float x);
double asinh(double x);
float asinhf(float x);
double acosh(double x);
float acoshf(float x);
double atanh(double x);
float atanhf(float x);
double erf(double x);
float erff(float x);
double erfc(double x);
float erfcf(float x);
double tgamma(double x);
float tgammaf(float x);
double lgamma(double x);
float lgammaf(float x);
double fabs(double x);
float fabsf(float x);
double floor(double x);
float floorf(float x);
double ceil(double x);
float ceilf(float x);
double round(double x);
float roundf(float x);
double trunc(double x);
float truncf(float x);
double rint(double x);
float rintf(float x);
double nearbyint(double x);
float nearbyintf(float x);
double pow(double x, double y);
float powf(float x, float y);
double atan2(double x, double y);
float atan2f(float x, float y);
double hypot(double x, double y);
float hypotf(float x, float y);
double fmod(double x, double y);
float fmodf(float x, float y);
double remainder(double x, double y);
float remainderf(float x, float y);
double fmin(double x, double y);
float fminf(float x, float y);
double fmax(double x, double y);
float fmaxf(float x, float y);
double fdim(double x, double y);
float fdimf(float x, float y);
double copysign(double x, double y);
float copysignf(float x, float y);
double __scale(double x, double exponent);
double ldexp(double x, int exponent) { return __scale(x, exponent); }
double scalbn(double x, int exponent) { return __scale(x, exponent); }
int isnan(double x) { return x != x; }
int isinf(double x) { return (x == HUGE_VAL) - (x == -HUGE_VAL); }
int isfinite(double x) { return x - x == 0; }
int signbit(double x) { return copysign(1, x) < 0; }
long lround(double x) { return (long)round(x); }
long llround(double x) { return (long)round(x); }
long lrint(double x) { return (long)rint(x); }
double modf(double x, double *whole) {
    *whole = trunc(x);
    return copysign(isinf(x) ? 0 : x - *whole, x);
}
double frexp(double x, int *exponent) {
    *exponent = x != 0 && isfinite(x) ? (int)logb(x) + 1 : 0;
    return __scale(x, -*exponent);
}
// There is no `long double`, so these answer in `double`.
double sqrtl(double x) { return sqrt(x); }
double expl(double x) { return exp(x); }
double logl(double x) { return log(x); }
double log2l(double x) { return log2(x); }
double log10l(double x) { return log10(x); }
double fabsl(double x) { return fabs(x); }
double floorl(double x) { return floor(x); }
double ceill(double x) { return ceil(x); }
double roundl(double x) { return round(x); }
double powl(double x, double y) { return pow(x, y); }

#ifdef __cplusplus
#include <stdlib.h>
#define __FOR_FLOAT(name) float name(float x) { return name##f(x); }
 __FOR_FLOAT(sqrt) __FOR_FLOAT(exp) __FOR_FLOAT(log) __FOR_FLOAT(log2) __FOR_FLOAT(log10) __FOR_FLOAT(sin) __FOR_FLOAT(cos)
 __FOR_FLOAT(tan) __FOR_FLOAT(asin) __FOR_FLOAT(acos) __FOR_FLOAT(atan) __FOR_FLOAT(fabs) __FOR_FLOAT(floor) __FOR_FLOAT(ceil)
 __FOR_FLOAT(round)
 float pow(float x, float y) { return powf(x, y); }
 double pow(float x, int y) { return pow((double)x, (double)y); }
 double pow(int x, float y) { return pow((double)x, (double)y); }
 double pow(int x, int y) { return pow((double)x, (double)y); }
#endif
