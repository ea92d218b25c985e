#include <kernelscope.h>

#include <iostream>

int main() {
    const kernelscope::Training training({{-1, -1, "no"}, {-1, 1, "yes"}, {1, -1, "yes"}, {1, 1, "no"}},
                                         "poly(p=2, c=1)", "svm(C=inf)");
    std::cout << training.message() << '\n';
    if (const auto f = training.fit()) {
        std::cout << "coef 2 = " << f->coef()[1] << ", margin = " << f->margin().value_or(0)
                  << ", f(2, 3) = " << (*f)(2, 3) << '\n';
    }
}
