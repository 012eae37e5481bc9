#include "amdgcn.hpp"

using halves = amdgcn::mma<16, 16, 16, amdgcn::f16, amdgcn::f16, amdgcn::f32>;
using bytes = amdgcn::mma<16, 16, 16, amdgcn::i8, amdgcn::u8, amdgcn::i32>;
using nowhere = amdgcn::mma<3, 3, 3, amdgcn::f16, amdgcn::f16, amdgcn::f32>;

__attribute__((device, used)) void multiply(const halves::a_type *a, halves::c_type *c, int lane) {
  if constexpr (halves::available)
    c[halves::d_layout::at(lane, 0).row] = halves::run(*a, *a, *c);
  if constexpr (nowhere::available)
    *c = nowhere::run(*a, *a, *c);
#ifdef UNGUARDED
  *c = halves::run(*a, *a, *c);
  *c = nowhere::run(*a, *a, *c);
#endif
}

__attribute__((device, used)) void clamp(bytes::a_type a, bytes::b_type b, bytes::c_type *c) {
  if constexpr (bytes::available)
    *c = bytes::run<1>(a, b, *c);
}

using longest = amdgcn::longest_mma<16, 16, 48, amdgcn::f16, amdgcn::f16, amdgcn::f32>;
static_assert(!amdgcn::longest_mma<16, 16, 3, amdgcn::i8, amdgcn::i8, amdgcn::i32>::available);

__attribute__((device, used)) int deepest(longest::a_type a, longest::c_type *c) {
  if constexpr (longest::available)
    *c = longest::run(a, a, *c);
  return longest::k;
}
