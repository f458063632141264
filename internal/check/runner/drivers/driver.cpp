// Runs a C++ solution for cardmatch, in a fork for each case. It is compiled apart from
// the solution, whose globals may be called read, link or pipe.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>
#endif
#if __has_include(<sys/single_threaded.h>)
#include <sys/single_threaded.h>
#endif

namespace {

const int answered = 113;  // the exit status of a child that has replied

bool read_case(FILE *cases, short *numbers) {
    for (int i = 0; i < 18; i++) {
        if (fscanf(cases, "%hd", &numbers[i]) != 1) return false;
    }
    return true;
}

// A fork would lack the threads that the solution's globals have started.
bool can_fork() {
#if defined(_WIN32)
    return false;
#elif defined(__APPLE__)
    return !pthread_is_threaded_np();
#elif __has_include(<sys/single_threaded.h>)
    return __libc_single_threaded;
#else
    return true;
#endif
}

// Returns true in a new child, and false in the driver once that child has replied. If it
// ends without a reply, the driver ends in the same way, for cardmatch to describe.
bool in_child() {
#ifndef _WIN32
    pid_t child = fork();
    if (child == 0) return true;
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0) {
        perror("fork");
        _Exit(1);
    }
    if (WIFSIGNALED(status)) raise(WTERMSIG(status));
    if (WEXITSTATUS(status) != answered) _Exit(WEXITSTATUS(status));
#endif
    return false;
}

}  // namespace

bool cardmatch_serve(double (*call)(const short *)) {
    FILE *cases = fopen(getenv("CARDMATCH_CASES"), "rb");
    FILE *replies = fopen(getenv("CARDMATCH_REPLIES"), "wb");
    if (!cases || !replies) {
        perror("opening cardmatch's pipes");
        _Exit(1);
    }
    const bool forks = can_fork();
    fputs(forks ? "ready\n" : "ready once\n", replies);
    fflush(replies);

    short numbers[18];
    do {
        if (!read_case(cases, numbers)) _Exit(0);
    } while (forks && !in_child());
    const clock_t start = clock();
    const double answer = call(numbers);
#ifndef _WIN32  // where clock() is the time by the wall
    fprintf(replies, "cpu %.0f\n", 1e6 * (clock() - start) / CLOCKS_PER_SEC);
#endif
    fflush(stdout);
    fprintf(replies, "answer %.17g\n", answer);
    fflush(replies);
    _Exit(answered);
}

// The linker needs an entry point, and takes the solution's main if there is one. MinGW
// ignores a weak main, but has a main of its own to fall back on, which calls WinMain.
#ifdef _WIN32
int WINAPI WinMain(HINSTANCE, HINSTANCE, LPSTR, int) { return 0; }
#else
__attribute__((weak)) int main() { return 0; }
#endif
