// Joins a C++ solution to the driver. It adds few names, since it shares the solution's
// namespace and macros.
#include "cardmatch_solution.cpp"

#include <vector>

bool cardmatch_serve(double (*call)(const short *));

static double cardmatch_call(const short *cardmatch_case) {
    std::vector<std::vector<int>> cardmatch_board = {
        {cardmatch_case, cardmatch_case + 4},
        {cardmatch_case + 4, cardmatch_case + 8},
        {cardmatch_case + 8, cardmatch_case + 12},
        {cardmatch_case + 12, cardmatch_case + 16},
    };
    const double cardmatch_answer = solution(cardmatch_board, cardmatch_case[16], cardmatch_case[17]);
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)  // including it here would slow every build
    std::cout.flush();
#endif
    return cardmatch_answer;
}

// This runs after the solution's globals are made and never returns, so a main of the
// solution's own is never reached.
bool cardmatch_served = cardmatch_serve(cardmatch_call);
