/* A bubble sort of an array inside a struct, which is itself a local. */
#include <stdio.h>

#define COUNT 6000

typedef struct { int length; int data[COUNT]; } SeqList;

void sort(SeqList *list) {
  for (int i = 0; i < list->length - 1; i++)
    for (int j = 0; j < list->length - 1 - i; j++)
      if (list->data[j] > list->data[j + 1]) {
        int kept = list->data[j];
        list->data[j] = list->data[j + 1];
        list->data[j + 1] = kept;
      }
}

int main(void) {
  SeqList list;
  unsigned state = 3;
  for (list.length = 0; list.length < COUNT; list.length++) {
    state = state * 1664525u + 1013904223u;
    list.data[list.length] = state >> 12;
  }
  sort(&list);
  printf("%d %d\n", list.data[0], list.data[COUNT / 2]);
  return 0;
}
