package runner

import (
	"crypto/rand"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A group of processes is a job object, which none can leave, and which Windows ends if
// cardmatch does. Its calls take raw pointers, hence unsafe.
type group struct{ job windows.Handle }

func startGroup(cmd *exec.Cmd) (*group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		// Ctrl+C is for cardmatch. Until the process is in the job, a child of it would escape.
		cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP | windows.CREATE_SUSPENDED}
		err = cmd.Start()
	}
	if err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	var refused error
	err = cmd.Process.WithHandle(func(process uintptr) { refused = joinAndResume(job, process) })
	if err != nil || refused != nil {
		return nil, errors.Join(err, refused, cmd.Process.Kill(), windows.CloseHandle(job))
	}
	g := &group{job}
	runtime.AddCleanup(g, func(job windows.Handle) { _ = windows.CloseHandle(job) }, job)
	return g, nil
}

// joinAndResume resumes by process, since os/exec keeps no handle of the first thread.
func joinAndResume(job windows.Handle, process uintptr) error {
	if err := windows.AssignProcessToJobObject(job, windows.Handle(process)); err != nil {
		return err
	}
	if status, _, _ := windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess").Call(process); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

func (g *group) usage() usage {
	var accounts struct {
		user, kernel int64 // in units of 100 ns
		_            [32]byte
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// If these fail the usage is zero, and the wall limit still holds.
	_ = windows.QueryInformationJobObject(g.job, windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&accounts)), uint32(unsafe.Sizeof(accounts)), nil)
	_ = windows.QueryInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)), nil)
	return usage{time.Duration(accounts.user+accounts.kernel) * 100, int64(limits.PeakProcessMemoryUsed)}
}

func (g *group) kill()    { _ = windows.TerminateJobObject(g.job, 1) } // the handle is open, and has the right
func (g *group) release() { g.kill() }
func killOrphans()        {}

// driverPipes uses named pipes, since Java and Node cannot open an inherited handle.
func driverPipes(cmd *exec.Cmd) (pipes, error) {
	cases, err := listen()
	if err != nil {
		return pipes{}, err
	}
	replies, err := listen()
	if err != nil {
		return pipes{}, errors.Join(err, cases.Close())
	}
	cmd.Env = append(cmd.Env, "CARDMATCH_CASES="+cases.file.Name(), "CARDMATCH_REPLIES="+replies.file.Name())
	return pipes{cases: cases, replies: replies}, nil
}

// A namedPipe waits for the driver to open it before the first read or write.
type namedPipe struct {
	file    *os.File
	connect func()
}

func listen() (*namedPipe, error) {
	name := `\\.\pipe\cardmatch-` + rand.Text()
	handle, err := windows.CreateNamedPipe(windows.StringToUTF16Ptr(name), windows.PIPE_ACCESS_DUPLEX, windows.PIPE_REJECT_REMOTE_CLIENTS, 1, 4096, 4096, 0, nil)
	if err != nil {
		return nil, err
	}
	// It fails if the driver came first, or else in a way that the read or write reports.
	connect := sync.OnceFunc(func() { _ = windows.ConnectNamedPipe(handle, nil) })
	return &namedPipe{os.NewFile(uintptr(handle), name), connect}, nil
}

func (p *namedPipe) Read(data []byte) (int, error) {
	p.connect()
	return p.file.Read(data)
}

func (p *namedPipe) Write(data []byte) (int, error) {
	p.connect()
	return p.file.Write(data)
}

// Close first opens the other end, which frees anyone waiting for a driver that never did.
func (p *namedPipe) Close() error {
	if other, err := os.Open(p.file.Name()); err == nil {
		other.Close()
	}
	return p.file.Close()
}
