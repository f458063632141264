// Go's runtime takes random bytes from ProcessPrng in bcryptprimitives.dll, which Wine 8
// lacks. This stands in for it in tests.
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
	return RtlGenRandom(data, (ULONG)size);
}
