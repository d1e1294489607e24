// Loads modules one after another as Python would, each with its libraries out of the global scope.
// After each load, all that are loaded so far check their results.

#include "../process/check.h"
#include <dlfcn.h>

int main(int count, char **paths) {
  void (*checks[count])(void);
  alarm(PATIENCE);
  for (int loaded = 1; loaded < count; loaded++) {
    void *module = dlopen(paths[loaded], RTLD_NOW | RTLD_LOCAL);
    CHECK(module && (checks[loaded] = dlsym(module, "check_results")));
    for (int each = loaded; each > 0; each--) checks[each]();
  }
}
