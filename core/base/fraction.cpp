#include "core/base/fraction.h"

#include <stdexcept>
#include <utility>

namespace ratking {
namespace {

template <typename Integer>
void cancel(Integer& numerator, Integer& denominator)
{
    Integer divisor = numerator;
    for (Integer rest = denominator; rest != 0;)
        divisor = std::exchange(rest, divisor % rest);
    numerator /= divisor;
    denominator /= divisor;
}

} // namespace

Product Product::timesWide(Product left, Product right)
{
    Product product;
    const auto multiply = [&product](const Product& a, const Product& b) {
        return !__builtin_mul_overflow(a.m_numerator, b.m_numerator, &product.m_numerator)
               && !__builtin_mul_overflow(a.m_denominator, b.m_denominator, &product.m_denominator);
    };
    if (multiply(left, right))
        return product;

    // Reducing is slow and seldom needed, so it waits until a product does not fit.
    cancel(left.m_numerator, left.m_denominator);
    cancel(right.m_numerator, right.m_denominator);
    cancel(left.m_numerator, right.m_denominator);
    cancel(right.m_numerator, left.m_denominator);
    if (!multiply(left, right))
        throw std::overflow_error("fraction does not fit in 128 bits");
    return product;
}

Product Product::narrowed(Product product)
{
    cancel(product.m_numerator, product.m_denominator);
    if (!product.isNarrow())
        throw std::overflow_error("fraction does not fit in 64 bits");
    return product;
}

} // namespace ratking
