#include <utility>
#include "fast.h"

int main() {
    static const char lines[2][16] = {"Ollie wins\n", "Stan wins\n"};
    Io io;
    for (;;) {
        unsigned long long a = io.read_number(), b = io.read_number();
        if (!a && !b) break;
        if (a > b) std::swap(a, b);
        bool stan = true;
        for (; b != a && b - a < a; stan = !stan) std::swap(a, b -= a);
        io.write_line(lines[stan], 11 - stan);
    }
    io.finish();
}
