// The C library's complex functions, for arguments that are infinite or NaN.
#include "vm/native.h"

namespace gomap::stdlib::cmplx {
namespace {

__extension__ using Complex = _Complex double;

Complex exponential(Complex x) { return __builtin_cexp(x); }
Complex hyperbolicSine(Complex x) { return __builtin_csinh(x); }
Complex hyperbolicCosine(Complex x) { return __builtin_ccosh(x); }
Complex hyperbolicTangent(Complex x) { return __builtin_ctanh(x); }
Complex areaSine(Complex x) { return __builtin_casinh(x); }
Complex areaTangent(Complex x) { return __builtin_catanh(x); }

constexpr vm::Native kNatives[] = {
    vm::native<exponential>("expInC"),       vm::native<hyperbolicSine>("sinhInC"),
    vm::native<hyperbolicCosine>("coshInC"), vm::native<hyperbolicTangent>("tanhInC"),
    vm::native<areaSine>("asinhInC"),        vm::native<areaTangent>("atanhInC"),
};
const vm::NativePackage kPackage("math/cmplx", kNatives);

}  // namespace
}  // namespace gomap::stdlib::cmplx
