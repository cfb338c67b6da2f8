// mazerace-keeper PROGRAM [ARGUMENT...]
//
// Runs a user's program, and kills it with all that it has started: when it ends, on SIGTERM, and
// on Linux when Mazerace dies. There it also adopts orphans that have left the process group. This
// is an executable of its own because only an ancestor can adopt, and it uses no Qt so that it
// starts at once. Its exit status is that of a shell.

#include <array>
#include <csignal>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace {

constexpr int notStarted = 127;
constexpr int signalled = 128;

/// Returns false once there are none, or none that may be killed.
bool killChildren()
{
    std::array<char, 4096> list{};
    const int file = open("/proc/thread-self/children", O_RDONLY);
    const ssize_t length = read(file, list.data(), list.size());
    close(file);
    bool hasKilled = false;
    pid_t child = 0;
    for (ssize_t index = 0; index < length; ++index) {
        if (list[index] != ' ') {
            child = 10 * child + (list[index] - '0');
            continue;
        }
        if (child > 0 && kill(child, SIGKILL) == 0)
            hasKilled = waitpid(child, nullptr, 0) == child;
        child = 0;
    }
    return hasKilled;
}

} // namespace

int main(int argc, char *argv[])
{
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    // Some systems drop a signal that has no handler, even while it is blocked.
    std::signal(SIGCHLD, [](int) {});
    setsid();
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    const pid_t program = argc > 1 ? fork() : -1;
    if (program < 0)
        return notStarted;
    setpgid(program, program);
    if (program == 0) {
        sigprocmask(SIG_SETMASK, &usual, nullptr);
        execvp(argv[1], argv + 1);
        _exit(notStarted);
    }

    int status = SIGKILL;
    for (int caught = 0; caught != SIGTERM && waitpid(program, &status, WNOHANG) == 0;)
        sigwait(&all, &caught);
    kill(-program, SIGKILL);
    while (killChildren()) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : signalled + WTERMSIG(status);
}
