// The solution that a contestant would write.
#include <stdio.h>

int main(void) {
    int n;
    long long height, left = 0, total = 0;
    if (scanf("%d", &n) != 1) return 1;
    while (n-- > 0 && scanf("%lld", &height) == 1) {
        if (height > left) total += height - left;
        left = height;
    }
    printf("%lld\n", total);
}
