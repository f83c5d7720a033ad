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

Fraction Fraction::timesWide(const Fraction& other) const
{
    Fraction product;
    const auto multiply = [&product](const Fraction& a, const Fraction& b) {
        return !__builtin_mul_overflow(a.m_numerator, b.m_numerator, &product.m_numerator)
               && !__builtin_mul_overflow(a.m_denominator, b.m_denominator, &product.m_denominator);
    };
    if (multiply(*this, other))
        return product;

    // Reducing is slow and seldom needed, so it waits until a product does not fit.
    Fraction left = *this;
    Fraction right = other;
    cancel(left.m_numerator, left.m_denominator);
    cancel(right.m_numerator, right.m_denominator);
    cancel(left.m_numerator, right.m_denominator);
    cancel(right.m_numerator, left.m_denominator);
    if (!multiply(left, right))
        throw std::overflow_error("fraction does not fit in 128 bits");
    return product;
}

std::strong_ordering Fraction::comparedWide(const Fraction& other) const
{
    if (other.m_numerator == 0)
        return m_numerator <=> 0;
    const Fraction ratio = *this / other;
    return ratio.m_numerator <=> ratio.m_denominator;
}

int Fraction::roundedWide(Rounding rounding) const
{
    return quotient(m_numerator, m_denominator, rounding);
}

} // namespace ratking
