#include <cstdio>
#include <utility>

int main() {
    unsigned long long a, b;
    while (scanf("%llu %llu", &a, &b) == 2 && (a || b)) {
        if (a > b) std::swap(a, b);
        bool stan = true;
        for (; b != a && b - a < a; stan = !stan) std::swap(a, b -= a);
        puts(stan ? "Stan wins" : "Ollie wins");
    }
}
