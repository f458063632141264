// Runs a C++ solution for cardmatch, in a fork for each case. It is compiled apart from
// the solution, whose globals may be called read, link or pipe.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace {

const int answered = 113;  // the exit status of a child that has replied

bool read_case(FILE *cases, short *numbers) {
    for (int i = 0; i < 18; i++) {
        if (fscanf(cases, "%hd", &numbers[i]) != 1) return false;
    }
    return true;
}

// Returns in a new child for each case. If a child ends without a reply, the driver ends
// in the same way, for cardmatch to describe. Windows has no fork, so there cardmatch
// starts a process for each case.
void fork_for_each_case(FILE *cases, short *numbers) {
    while (read_case(cases, numbers)) {
#ifdef _WIN32
        return;
#else
        pid_t child = fork();
        if (child == 0) return;
        int status;
        if (child < 0 || waitpid(child, &status, 0) < 0) {
            perror("fork");
            _Exit(1);
        }
        if (WIFSIGNALED(status)) raise(WTERMSIG(status));
        if (WEXITSTATUS(status) != answered) _Exit(WEXITSTATUS(status));
#endif
    }
    _Exit(0);
}

}  // namespace

bool cardmatch_serve(double (*call)(const short *)) {
    FILE *cases = fopen(getenv("CARDMATCH_CASES"), "rb");
    FILE *replies = fopen(getenv("CARDMATCH_REPLIES"), "wb");
    if (!cases || !replies) {
        perror("opening cardmatch's pipes");
        _Exit(1);
    }
    fputs("ready\n", replies);
    fflush(replies);

    short numbers[18];
    fork_for_each_case(cases, numbers);
    fprintf(replies, "answer %.17g\n", call(numbers));
    fflush(replies);
    _Exit(answered);
}

// The linker needs a main, and takes the solution's if there is one.
__attribute__((weak)) int main() { return 0; }
