#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <limits>
#include <utility>

namespace ratking {

/// A factor or a share as data gives it: 110 is x1.1, or 110%.
using Hundredths = int;

enum class Rounding : std::uint8_t { Down, Nearest, Up };

/// An exact non-negative rational. Battle arithmetic is a chain of products rounded once, so this
/// offers no sums. Throws std::overflow_error rather than give a wrong product.
class Fraction {
public:
    constexpr Fraction(std::int64_t numerator = 0, std::int64_t denominator = 1)
        : m_numerator(numerator),
          m_denominator(denominator)
    {
    }
    static constexpr Fraction hundredths(Hundredths value) { return {value, 100}; }

    Fraction operator*(const Fraction& other) const
    {
        if (!isNarrow() || !other.isNarrow())
            return timesWide(other);
        Fraction product;
        product.m_numerator = narrowProduct(m_numerator, other.m_numerator);
        product.m_denominator = narrowProduct(m_denominator, other.m_denominator);
        return product;
    }
    /// The divisor must not be zero.
    Fraction operator/(Fraction other) const
    {
        std::swap(other.m_numerator, other.m_denominator);
        return *this * other;
    }
    Fraction& operator*=(const Fraction& other) { return *this = *this * other; }

    std::strong_ordering operator<=>(const Fraction& other) const
    {
        if (!isNarrow() || !other.isNarrow())
            return comparedWide(other);
        return narrowProduct(m_numerator, other.m_denominator)
               <=> narrowProduct(other.m_numerator, m_denominator);
    }
    bool operator==(const Fraction& other) const { return std::is_eq(*this <=> other); }

    /// Nearest rounds halves up. The result saturates at the largest int.
    int rounded(Rounding rounding) const
    {
        if (!isNarrow())
            return roundedWide(rounding);
        return quotient(static_cast<std::uint64_t>(m_numerator),
                        static_cast<std::uint64_t>(m_denominator), rounding);
    }
    /// For showing, never for the rules.
    double approximately() const
    {
        return static_cast<double>(m_numerator) / static_cast<double>(m_denominator);
    }

private:
    __extension__ using Wide = __int128;

    /// Nearly every fraction is: then a product cannot overflow, and is one instruction.
    bool isNarrow() const { return (m_numerator | m_denominator) >> 63 == 0; }
    static Wide narrowProduct(Wide a, Wide b)
    {
        return Wide{static_cast<std::int64_t>(a)} * static_cast<std::int64_t>(b);
    }
    template <typename Integer>
    static int quotient(Integer numerator, Integer denominator, Rounding rounding)
    {
        const Integer rest = numerator % denominator;
        const bool up = rounding == Rounding::Nearest ? rest >= denominator - rest
                                                      : rounding == Rounding::Up && rest > 0;
        return static_cast<int>(std::min<Integer>(numerator / denominator + (up ? 1 : 0),
                                                  std::numeric_limits<int>::max()));
    }

    Fraction timesWide(const Fraction& other) const;
    std::strong_ordering comparedWide(const Fraction& other) const;
    int roundedWide(Rounding rounding) const;

    Wide m_numerator;
    Wide m_denominator;
};

} // namespace ratking
