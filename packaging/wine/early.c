// A command for "cardmatch check" that starts a child before anything else. The child
// gives the answer, which is right only if it is in a job.
#include <process.h>
#include <stdio.h>
#include <windows.h>

int main(int argc, char **argv) {
	if (argc == 1) return _spawnl(_P_WAIT, argv[0], "early", "child", NULL);
	BOOL in_job = FALSE;
	IsProcessInJob(GetCurrentProcess(), NULL, &in_job);
	puts(in_job ? "14" : "escaped");
}
