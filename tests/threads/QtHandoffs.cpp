// ThreadSanitizer cannot see the locks inside a Qt that was built without it, and so takes every
// job for a race. These stand in front of Qt's own functions, and tell it of the moments at
// which a future hands data over: when its task starts, when it has finished, and when it goes.

#include <QFutureInterface>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

template<typename Result, typename Self, typename... Arguments>
Result callQt(const char *symbol, Self *self, Arguments... arguments)
{
    return reinterpret_cast<Result (*)(Self *, Arguments...)>(dlsym(RTLD_NEXT, symbol))(
        self, arguments...);
}

char *startOf(void *future)
{
    return static_cast<char *>(future);
}

char *endOf(void *future)
{
    return startOf(future) + 8;
}

} // namespace

void QFutureInterfaceBase::reportStarted()
{
    callQt<void>("_ZN20QFutureInterfaceBase13reportStartedEv", this);
    __tsan_release(startOf(d));
}

// The first thing that a task asks.
bool QFutureInterfaceBase::isCanceled() const
{
    __tsan_acquire(startOf(d));
    return callQt<bool>("_ZNK20QFutureInterfaceBase10isCanceledEv", this);
}

void QFutureInterfaceBase::reportFinished()
{
    __tsan_release(endOf(d));
    callQt<void>("_ZN20QFutureInterfaceBase14reportFinishedEv", this);
}

void QFutureInterfaceBase::waitForFinished()
{
    callQt<void>("_ZN20QFutureInterfaceBase15waitForFinishedEv", this);
    __tsan_acquire(endOf(d));
}

void QFutureInterfaceBase::waitForResult(int resultIndex)
{
    callQt<void>("_ZN20QFutureInterfaceBase13waitForResultEi", this, resultIndex);
    __tsan_acquire(endOf(d));
}

// Whichever owner lets go last destroys the result.
bool QFutureInterfaceBase::derefT() const noexcept
{
    char *const owners = endOf(d) + 8;
    __tsan_release(owners);
    const bool isStillOwned = callQt<bool>("_ZNK20QFutureInterfaceBase6derefTEv", this);
    if (!isStillOwned)
        __tsan_acquire(owners);
    return isStillOwned;
}

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitizer's names
extern "C" const char *__tsan_default_options()
{
    return "ignore_noninstrumented_modules=1";
}

// A task reads its own fields before it asks anything.
extern "C" const char *__tsan_default_suppressions()
{
    return "race_top:QtConcurrent::RunFunctionTaskBase\n";
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
