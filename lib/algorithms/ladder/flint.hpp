#pragma once

// FLINT, Arb and Calcium, which from FLINT 3 on are one library. No public header includes this.
#include <gmp.h>
// GMP comes first: FLINT declares its conversions only then.
#include <flint/flint.h>
#include <flint/fmpq.h>
#include <flint/fmpq_mat.h>
#include <flint/fmpq_poly.h>
#include <flint/fmpz_mat.h>
#include <flint/fmpz_poly.h>
#include <flint/fmpz_poly_factor.h>

#if __FLINT_RELEASE >= 30000
#include <flint/acb.h>
#include <flint/arb_mat.h>
#include <flint/arb_poly.h>
#include <flint/ca.h>
#include <flint/ca_mat.h>
#include <flint/ca_poly.h>
#include <flint/qqbar.h>
#else
#include <arb_mat.h>
#include <arb_poly.h>

// The headers of Calcium 0.4 convert from void* as only C allows.
struct AnyPointer {
  template <class T>
  operator T*() const {
    return static_cast<T*>(address);
  }
  void* address;
};
#include <antic/nf_elem.h>
#include <flint/fmpz_mpoly.h>
#define flint_malloc(...) \
  AnyPointer { flint_malloc(__VA_ARGS__) }
#define flint_realloc(...) \
  AnyPointer { flint_realloc(__VA_ARGS__) }
#include <calcium/ca_mat.h>
#undef flint_malloc
#undef flint_realloc
#endif

namespace lemmacheck::ladder {

// One of FLINT's objects, from its init function to its clear function.
template <class Struct>
class Owned {
 public:
  template <class Init, class... Arguments>
  Owned(Init init, void (*clear)(Struct*), Arguments... arguments) : clear_(clear) {
    init(&object_, arguments...);
  }
  ~Owned() { clear_(&object_); }
  Owned(const Owned&) = delete;
  Owned& operator=(const Owned&) = delete;

  operator Struct*() const { return &object_; }
  Struct* operator->() const { return &object_; }

 private:
  mutable Struct object_{};
  void (*clear_)(Struct*);
};

// Call before FLINT is used: it keeps caches for each thread, which this frees when the thread
// ends.
inline void use_flint() {
  struct Caches {
    ~Caches() { flint_cleanup(); }
  };
  thread_local const Caches caches;
}

}  // namespace lemmacheck::ladder
