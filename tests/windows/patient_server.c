/* Wine's server kills a program that takes half a second to end, as any may on a busy machine, and its exit code is then lost.
   With this preloaded, the server only asks whether the program is still there. */
#include <signal.h>
#include <sys/syscall.h>
#include <unistd.h>

int kill(pid_t process, int number)
{
    return (int)syscall(SYS_kill, process, number == SIGKILL ? 0 : number);
}
