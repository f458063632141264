package runner

import (
	"crypto/rand"
	"errors"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A family is a job object, which no process can leave, and which Windows ends if
// cardmatch does. Its calls take raw pointers, hence unsafe.
type family struct {
	mu  sync.Mutex
	job windows.Handle // zero after release
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP} // Ctrl+C is for cardmatch
		err = cmd.Start()
	}
	if err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	var refused error
	err = cmd.Process.WithHandle(func(process uintptr) { refused = windows.AssignProcessToJobObject(job, windows.Handle(process)) })
	// A process that has already ended is refused with "access denied", and needs no job.
	if err != nil || refused != nil && !errors.Is(refused, windows.ERROR_ACCESS_DENIED) {
		return nil, errors.Join(err, refused, cmd.Process.Kill(), windows.CloseHandle(job))
	}
	return &family{job: job}, nil
}

func (f *family) usage() usage {
	f.mu.Lock()
	defer f.mu.Unlock()
	var accounts struct {
		user, kernel int64 // in units of 100 ns
		_            [32]byte
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// If these fail the usage is zero, and the wall limit still holds.
	_ = windows.QueryInformationJobObject(f.job, windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&accounts)), uint32(unsafe.Sizeof(accounts)), nil)
	_ = windows.QueryInformationJobObject(f.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)), nil)
	return usage{time.Duration(accounts.user+accounts.kernel) * 100, int64(limits.PeakProcessMemoryUsed)}
}

func (f *family) kill() {
	f.mu.Lock()
	defer f.mu.Unlock()
	_ = windows.TerminateJobObject(f.job, 1) // it fails only after release
}

func (f *family) release() {
	f.mu.Lock()
	defer f.mu.Unlock()
	_ = windows.CloseHandle(f.job)
	f.job = 0
}

func killOrphans() {}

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
