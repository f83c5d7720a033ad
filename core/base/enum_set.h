#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <initializer_list>

namespace ratking {

/// A set of an enum's first 32 values, in one word. It lists them in rising order.
template <typename Enum>
class EnumSet {
public:
    class Iterator {
    public:
        constexpr explicit Iterator(std::uint32_t left) : m_left(left) {}
        constexpr Enum operator*() const { return static_cast<Enum>(std::countr_zero(m_left)); }
        constexpr void operator++() { m_left &= m_left - 1; }
        bool operator==(const Iterator&) const = default;

    private:
        std::uint32_t m_left;
    };

    constexpr EnumSet() = default;
    constexpr explicit EnumSet(Enum only) : m_bits(bitOf(only)) {}
    constexpr EnumSet(std::initializer_list<Enum> values)
    {
        for (const Enum value : values)
            insert(value);
    }
    /// The lowest bit stands for the first value.
    static constexpr EnumSet fromBits(std::uint32_t bits)
    {
        EnumSet set;
        set.m_bits = bits;
        return set;
    }

    constexpr Iterator begin() const { return Iterator(m_bits); }
    constexpr Iterator end() const { return Iterator(0); }
    constexpr int size() const { return std::popcount(m_bits); }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr bool contains(Enum value) const { return (m_bits & bitOf(value)) != 0; }
    constexpr bool endsWith(Enum value) const { return m_bits >> static_cast<int>(value) == 1; }

    /// The first from `start` on, going round. The set must not be empty.
    constexpr Enum firstFrom(Enum start) const
    {
        const auto skipped = static_cast<int>(start);
        return static_cast<Enum>((skipped + std::countr_zero(std::rotr(m_bits, skipped))) % width);
    }

    constexpr void insert(Enum value) { m_bits |= bitOf(value); }
    constexpr void set(Enum value, bool in)
    {
        m_bits =
            (m_bits & ~bitOf(value)) | static_cast<std::uint32_t>(in) << static_cast<int>(value);
    }
    constexpr void erase(Enum value) { m_bits &= ~bitOf(value); }

    /// This set or an empty one, without a branch for the processor to guess at.
    constexpr EnumSet onlyIf(bool wanted) const
    {
        return fromBits(m_bits & -static_cast<std::uint32_t>(wanted));
    }
    constexpr EnumSet operator&(EnumSet other) const { return fromBits(m_bits & other.m_bits); }
    constexpr EnumSet operator|(EnumSet other) const { return fromBits(m_bits | other.m_bits); }
    constexpr EnumSet operator-(EnumSet other) const { return fromBits(m_bits & ~other.m_bits); }
    bool operator==(const EnumSet&) const = default;

private:
    static constexpr int width = 32;

    static constexpr std::uint32_t bitOf(Enum value)
    {
        assert(static_cast<int>(value) < width);
        return std::uint32_t{1} << static_cast<int>(value);
    }

    std::uint32_t m_bits = 0;
};

} // namespace ratking
