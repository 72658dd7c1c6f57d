// Calls a C++ solution that is only a function or a class. It is read before the solution, and
// supplies the headers and the namespace that the judges do.

#ifdef LADDERDIFF_USUAL_HEADERS
#include "library.hpp"
#else
#include <bits/stdc++.h>
#endif

namespace ladderdiff {

using Matrix = std::vector<std::vector<int>>;

// The input is read whole and at once, since a solution may tamper with the standard streams.
static std::istringstream input(std::string(std::istreambuf_iterator<char>(std::cin), {}));

inline int next_number() {
    int number = 0;
    input >> number;
    return number;
}

inline Matrix next_argument() {
    int rows = next_number();
    Matrix matrix(rows, std::vector<int>(next_number()));
    for (auto& row : matrix) {
        for (int& cell : row) {
            cell = next_number();
        }
    }
    return matrix;
}

template <class Solve>
int lists(Solve solve) {
    std::ofstream answers(std::getenv("OUTPUT_PATH"));
    for (int cases = next_number(); cases > 0; cases--) {
        Matrix ladders = next_argument();
        Matrix snakes = next_argument();
        answers << solve(ladders, snakes) << '\n';
    }
    return 0;
}

template <class Solve>
int matrix(Solve solve) {
    std::ofstream answers(std::getenv("OUTPUT_PATH"));
    for (int cases = next_number(); cases > 0; cases--) {
        Matrix board = next_argument();
        answers << solve(board) << '\n';
    }
    return 0;
}

}  // namespace ladderdiff

using namespace std;

// A solution may come with a `main` that tries it out.
#define main main_of_the_solution
