// Runs a program and prints its peak memory in bytes to standard error. A child
// of the benchmark itself would inherit the benchmark's own peak.
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int count, char **arguments) {
    int status;
    struct rusage usage;
    if (count < 2) return 2;
    if (fork() == 0) return execv(arguments[1], arguments + 1);
    if (wait3(&status, 0, &usage) < 0 || !WIFEXITED(status)) return 1;
#ifndef __APPLE__
    usage.ru_maxrss *= 1024;
#endif
    fprintf(stderr, "%ld\n", usage.ru_maxrss);
}
