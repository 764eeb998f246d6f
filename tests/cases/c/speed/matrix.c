/* A product of matrices in global arrays, and a sieve in an array of bytes. */
#include <stdio.h>

#define SIDE 250
#define LIMIT 2000000

int left[SIDE][SIDE], right[SIDE][SIDE], product[SIDE][SIDE];
char crossed[LIMIT + 1];

void multiply(void) {
  for (int i = 0; i < SIDE; i++)
    for (int j = 0; j < SIDE; j++)
      for (int k = 0; k < SIDE; k++) product[i][j] += left[i][k] * right[k][j];
}

int count_primes(void) {
  int count = 0;
  for (int n = 2; n <= LIMIT; n++) {
    if (crossed[n]) continue;
    count++;
    for (int multiple = 2 * n; multiple <= LIMIT; multiple += n) crossed[multiple] = 1;
  }
  return count;
}

int main(void) {
  for (int i = 0; i < SIDE; i++)
    for (int j = 0; j < SIDE; j++) {
      left[i][j] = (i * 7 + j) % 19;
      right[i][j] = (i + j * 5) % 23;
    }
  multiply();
  printf("%d %d\n", product[SIDE / 2][SIDE / 3], count_primes());
  return 0;
}
