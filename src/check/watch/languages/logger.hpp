// What C++ adds to `logger.h`, which comes before it.

#include <type_traits>
#include <utility>

namespace ladderdiff_log {

// Of the overloads that suit a type, the one with the highest rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T, class = std::enable_if_t<std::is_convertible<T, long long>::value>>
long long number(const T& value, Rank<1>) { return value; }

template <class T>
long long number(const T&, Rank<0>) { return -1; }

template <class T, size_t... At>
void write_tuple(long slot, const T& tuple, std::index_sequence<At...>) {
    using std::get;
    long long numbers[] = {number(get<At>(tuple), Rank<1>{})...};
    ladderdiff_write(slot, numbers, sizeof...(At));
}

template <class T, class = std::enable_if_t<std::is_convertible<T, long long>::value>>
void write(long slot, const T& value, Rank<5>) {
    long long whole = value;
    ladderdiff_write(slot, &whole, 1);
}

template <class T, class = std::enable_if_t<(std::tuple_size<T>::value <= 6)>>
void write(long slot, const T& tuple, Rank<4>) {
    write_tuple(slot, tuple, std::make_index_sequence<std::tuple_size<T>::value>{});
}

template <class T, class = std::enable_if_t<std::is_same<decltype(std::declval<T&>().begin()[0]), int&>::value>>
auto write(long slot, const T& list, Rank<3>) -> decltype(void(list.size())) {
    long long numbers[3] = {0};
    size_t count = list.size() <= 3 ? list.size() : 0;
    for (size_t at = 0; at < count; at++) {
        numbers[at] = list.begin()[at];
    }
    ladderdiff_write(slot, numbers, count);
}

template <class T, class = std::enable_if_t<std::is_class<T>::value && std::is_trivially_copyable<T>::value>>
void write(long slot, const T& record, Rank<2>) {
    ladderdiff_write_struct(slot, &record, sizeof record);
}

template <class T>
void write(long slot, const T&, Rank<0>) { ladderdiff_write(slot, nullptr, 0); }

}  // namespace ladderdiff_log

// Logs the value and gives it back.
template <class T>
T ladderdiff_see(int slot, T&& value) {
    ladderdiff_log::write(slot, value, ladderdiff_log::Rank<5>{});
    return std::forward<T>(value);
}

// For an array of variable length, to which no reference can be made.
template <class T>
T* ladderdiff_see(long slot, T* array) {
    ladderdiff_write(slot, nullptr, 0);
    return array;
}
