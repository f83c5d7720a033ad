#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <span>

namespace ratking {

/// A short list stored in place, so that whatever holds it stays a flat value with no heap.
template <typename T, std::size_t Capacity>
class FixedVector {
    static_assert(Capacity <= UINT8_MAX);

public:
    T* begin() { return m_items.data(); }
    T* end() { return begin() + m_size; }
    const T* begin() const { return m_items.data(); }
    const T* end() const { return begin() + m_size; }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    bool full() const { return m_size == Capacity; }

    T& operator[](std::size_t index) { return m_items[checked(index)]; }
    const T& operator[](std::size_t index) const { return m_items[checked(index)]; }

    constexpr void push_back(const T& item)
    {
        assert(m_size < Capacity);
        m_items[m_size++] = item;
    }

    void assign(std::span<const T> items)
    {
        assert(items.size() <= Capacity);
        std::ranges::copy(items, begin());
        m_size = static_cast<std::uint8_t>(items.size());
    }

    void insert(T* before, const T& item)
    {
        assert(!full());
        std::move_backward(before, end(), end() + 1);
        *before = item;
        ++m_size;
    }

    template <typename Predicate>
    void eraseIf(Predicate unwanted)
    {
        m_size = static_cast<std::uint8_t>(std::remove_if(begin(), end(), unwanted) - begin());
    }

    void clear() { m_size = 0; }
    void truncate(std::size_t size)
    {
        m_size = static_cast<std::uint8_t>(std::min<std::size_t>(size, m_size));
    }

    bool operator==(const FixedVector& other) const { return std::ranges::equal(*this, other); }

private:
    std::size_t checked(std::size_t index) const
    {
        assert(index < m_size);
        return index;
    }

    std::array<T, Capacity> m_items{};
    std::uint8_t m_size = 0;
};

} // namespace ratking
