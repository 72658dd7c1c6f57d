// Calls a C++ solution that is only a function or a class. It is read before the solution, and
// supplies the headers and the namespace that the judges do.

#include "library.hpp"

namespace ladderdiff {

using Matrix = std::vector<std::vector<int>>;

// Every number in the input, whatever punctuation lies between.
inline std::deque<int> read_numbers() {
    std::deque<int> numbers;
    int number = 0;
    while (std::scanf("%*[^-0-9]") != EOF && std::scanf("%d", &number) == 1) {
        numbers.push_back(number);
    }
    return numbers;
}

inline int take(std::deque<int>& numbers) {
    int number = numbers.front();
    numbers.pop_front();
    return number;
}

inline Matrix take_matrix(std::deque<int>& numbers, int rows, int columns) {
    Matrix matrix(rows, std::vector<int>(columns));
    for (auto& row : matrix) {
        for (int& cell : row) {
            cell = take(numbers);
        }
    }
    return matrix;
}

template <class Solve>
int hackerrank(Solve solve) {
    auto numbers = read_numbers();
    std::ofstream answers(std::getenv("OUTPUT_PATH"));
    for (int cases = take(numbers); cases > 0; cases--) {
        Matrix ladders = take_matrix(numbers, take(numbers), 2);
        Matrix snakes = take_matrix(numbers, take(numbers), 2);
        answers << solve(ladders, snakes) << '\n';
    }
    return 0;
}

template <class Solve>
int leetcode(Solve solve) {
    auto numbers = read_numbers();
    int side = static_cast<int>(std::lround(std::sqrt(numbers.size())));
    Matrix board = take_matrix(numbers, side, side);
    std::ofstream(std::getenv("OUTPUT_PATH")) << solve(board) << '\n';
    return 0;
}

}  // namespace ladderdiff

using namespace std;

// A solution may come with a `main` that tries it out.
#define main main_of_the_solution
