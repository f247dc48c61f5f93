#pragma once

namespace nevasca::bots {

// Linux only: GCC cannot align the stack for these vectors on Windows.
#if defined(__x86_64__) && defined(__linux__) && defined(__OPTIMIZE__)

template <class Work>
[[gnu::target("avx2"), gnu::flatten]] auto withAvx2(const Work& work) {
    return work();
}

/// Runs `work` as compiled for wider SIMD registers, if the processor has them. No sum changes its
/// order, so the result is bit-identical.
template <class Work>
auto withWideVectors(const Work& work) {
    return __builtin_cpu_supports("avx2") ? withAvx2(work) : work();
}

#else

template <class Work>
auto withWideVectors(const Work& work) {
    return work();
}

#endif

} // namespace nevasca::bots
