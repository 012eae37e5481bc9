# Each is compiled for gfx942, which has `MFMA`, and for gfx1100, which has not; Clang says whether it
# builds. `quick` is what the quick level must say for gfx1100, where that is not a note.
prelude: |
  #define __device__ __attribute__((device))
  #define __global__ __attribute__((global))
  typedef float f4 __attribute__((ext_vector_type(4)));
cases:
  - {code: '__global__ void k(f4 *c) { MFMA; }', quick: error}
  - {code: '__device__ void f(f4 *c) { MFMA; }', quick: error}
  - code: 'static __device__ inline void f(f4 *c) { MFMA; }'
  - code: 'template <int N> __global__ void k(f4 *c) { MFMA; }'
  - code: |
      template <int N> __global__ void k(f4 *c) { MFMA; }
      template __global__ void k<1>(f4 *);
  - code: |
      namespace n { template <int N> __global__ void k(f4 *c) { MFMA; } }
      template <class T> void *launch() { return (void *)&n::k<sizeof(T)>; }
      void *host() { return launch<int>(); }
  - code: |
      template <int N> __device__ void f(f4 *c) { if constexpr (N > 1) MFMA; }
      __global__ void k(f4 *c) { f<1>(c); }
  - code: |
      template <int N> __device__ void f(f4 *c) { if (N > 1) MFMA; }
      __global__ void k(f4 *c) { f<1>(c); }
  - code: |
      template <int N> __device__ void f(f4 *c) { if (N > 1) return; MFMA; }
      __global__ void k(f4 *c) { f<2>(c); }
  - code: |
      template <int N> __device__ void f(f4 *c) { if (N > 1) return; MFMA; }
      __global__ void k(f4 *c) { f<2>(c); f<1>(c); }
  - code: |
      template <class F> __device__ void twice(F f) { f(0); f(1.0f); }
      __global__ void k(f4 *c) { twice([&](auto) { MFMA; }); }
  - code: '__global__ void k(f4 *c) { auto unused = [&] { MFMA; }; }'
  - code: |
      struct S { f4 v; __device__ S(f4 *c) : v(MFMA) {} };
      __global__ void k(f4 *c) { c[1] = S(c).v; }
  - code: |
      template <class T> __device__ auto f(T *c) { return MFMA; }
      __global__ void k(f4 *c) { decltype(f(c)) zero = {}; c[sizeof(f(c))] = zero; }
  - code: |
      #define STEP(c) MFMA
      __global__ void k(f4 *c) { STEP(c); }
  - code: 'constexpr bool on = false; __global__ void k(f4 *c) { if (on) { c[1] = 0; } else if (on) MFMA; }'
  - code: 'constexpr bool on = false; __global__ void k(f4 *c) { on && (MFMA, true); }'
  - code: 'constexpr bool on = true; __global__ void k(f4 *c) { if (on) { return; } MFMA; }'
  - code: 'constexpr int n = 1; __global__ void k(f4 *c) { for (;;) { if (n) break; MFMA; } }'
  - {code: 'constexpr bool on = true; __global__ void k(f4 *c) { if (on) c[1] = 0; else c[2] = 0; MFMA; }', quick: error}
  - {code: '__global__ void k(f4 *c, int n) { if (n > 1) MFMA; }', quick: error}
  - code: 'constexpr int n = 0; __global__ void k(f4 *c) { { int n = 1; c[n] = 0; } if (n) MFMA; }'
  - code: '__attribute__((target("mai-insts"))) static __device__ inline void f(f4 *c) { MFMA; }'
  - quick: warning
    code: |
      #if defined(__gfx942__) || defined(__GFX11__)
      template <int N> __device__ void f(f4 *c) { MFMA; }
      #endif
      __global__ void k(f4 *c) { f<1>(c); }
  - quick: silent
    code: |
      template <int N> __device__ void f(f4 *c) {
      #if __has_builtin(__builtin_amdgcn_mfma_f32_4x4x1f32)
        MFMA;
      #endif
      }
      __global__ void k(f4 *c) { f<1>(c); }
  # Values, wave sizes and types.
  - quick: silent
    code: |
      template <int C> __device__ int f(int v) { return __builtin_amdgcn_mov_dpp(v, C + 2, 15, 15, 0); }
      __global__ void k(int *p) { p[0] = f<0x13f>(p[1]) + f<0x140>(p[2]); }
  - code: |
      template <class T> __device__ long f(T v) { return __builtin_amdgcn_ballot_w32(v); }
      __global__ void k(long *p) { p[0] = f(p[1] > 0) + __builtin_amdgcn_inverse_ballot_w32(p[2]); }
    quick: silent
  - quick: silent
    code: |
      template <class T> __device__ void f(T v) { __builtin_amdgcn_s_sleep(v); }
      __global__ void k(int *p) { f(*p); }
  - code: |
      template <class T> __device__ T f(T a) { return __builtin_amdgcn_mfma_f32_4x4x1f32(1, 1, a, 0, 0, 0); }
      typedef float f2 __attribute__((ext_vector_type(2)));
      __global__ void k(f2 *p) { *p = f(*p); }
  - quick: silent
    code: |
      #define LANE(name) __builtin_amdgcn_##name
      __global__ void k(int *p) { *p = LANE(permlanex16)(p[0], p[1], 1, 2, false, false); }
