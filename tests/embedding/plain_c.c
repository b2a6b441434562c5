/* Prints a scenario's hash through the C interface. */
#include <ghostrun/ghostrun.h>
#include <inttypes.h>
#include <stdio.h>

int main(int argc, char** argv) {
  ghostrun_setup* setup = ghostrun_setup_from_file(argc > 1 ? argv[1] : NULL);
  ghostrun_world* world = setup != NULL ? ghostrun_world_new(setup) : NULL;
  uint64_t hash = 0;
  if (world == NULL) {
    fprintf(stderr, "%s\n", ghostrun_last_error());
    return 1;
  }
  while (ghostrun_tick(world) < ghostrun_last_tick(world) && ghostrun_step(world) == 0) continue;
  ghostrun_get_hash(world, &hash);
  printf("%016" PRIx64 "\n", hash);
  ghostrun_world_free(world);
  ghostrun_setup_free(setup);
  return 0;
}
