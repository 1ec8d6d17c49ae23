#include <csignal>
#include <vector>

#include <uv.h>  // it includes windows.h, which must come after its winsock2.h

#include <warcast/platform/process.hpp>
#include <warcast/platform/process/family.hpp>

namespace warcast::platform {
namespace {

/// Handles to the job's processes that are still running, or to the first 64 of them.
std::vector<HANDLE> running_members(HANDLE job) {
    struct {
        DWORD assigned;
        DWORD listed;
        ULONG_PTR ids[MAXIMUM_WAIT_OBJECTS];
    } list{};  // a JOBOBJECT_BASIC_PROCESS_ID_LIST with room for its ids
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
    std::vector<HANDLE> members;
    for (DWORD place = 0; place < list.listed; ++place) {
        HANDLE member = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(list.ids[place]));
        if (member != nullptr && WaitForSingleObject(member, 0) == WAIT_TIMEOUT) {
            members.push_back(member);
        } else if (member != nullptr) {
            CloseHandle(member);
        }
    }
    return members;
}

/// Waits for the processes to go, since their files cannot be removed until then.
bool end_job(HANDLE job) {
    const std::vector<HANDLE> members = running_members(job);
    TerminateJobObject(job, 1);
    for (HANDLE member : members) {
        WaitForSingleObject(member, 1000);
        CloseHandle(member);
    }
    CloseHandle(job);
    return !members.empty();
}

}  // namespace

// The family is a job object, which no descendant can leave. Windows also ends it if this program is killed.
int spawn_family(uv_loop_t& loop, uv_process_t& child, uv_process_options_t options, EndFamily& end) {
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    if (job == nullptr) {
        return uv_translate_sys_error(static_cast<int>(GetLastError()));
    }
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

    const int status = uv_spawn(&loop, &child, &options);
    if (status == 0) {
        AssignProcessToJobObject(job, child.process_handle);  // fails if the child has already ended
        end = [job] { return end_job(job); };
    } else {
        CloseHandle(job);
    }
    return status;
}

// A process that crashes exits with the code of its exception, which has both top bits set.
std::string crash_name(std::int64_t exit_code, int /*signal*/) {
    if (exit_code == STATUS_ACCESS_VIOLATION || exit_code == STATUS_STACK_OVERFLOW) {
        return "Segmentation fault";
    }
    return exit_code >= 0xC000'0000 ? "Aborted" : "";
}

// libuv's job object already ends the child with its parent. This keeps a crash from opening a dialog.
void prepare_to_crash() {
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS*) -> LONG { return EXCEPTION_EXECUTE_HANDLER; });
    std::signal(SIGABRT, [](int) { TerminateProcess(GetCurrentProcess(), STATUS_NONCONTINUABLE_EXCEPTION); });
}

}  // namespace warcast::platform
