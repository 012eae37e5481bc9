#include "support/file_permissions.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <copyfile.h>
#include <fcntl.h>

static bool copy_extended_attributes(Arena *arena, const char *path, int descriptor) {
  (void)arena;
  int old = open(path, O_RDONLY | O_CLOEXEC);
  if (old < 0)
    return false;
  bool copied = fcopyfile(old, descriptor, NULL, COPYFILE_ACL | COPYFILE_XATTR) == 0;
  close(old);
  return copied;
}
#else
#include <sys/xattr.h>

// An ACL is one of them.
static bool copy_extended_attributes(Arena *arena, const char *path, int descriptor) {
  // The new file may have got one from its folder.
  if (fremovexattr(descriptor, "system.posix_acl_access") != 0 && errno != ENODATA &&
      errno != ENOTSUP)
    return false;
  ssize_t size = listxattr(path, NULL, 0);
  if (size <= 0)
    return size == 0 || errno == ENOTSUP;
  char *names = arena_alloc(arena, (size_t)size + 1);
  size = listxattr(path, names, (size_t)size);
  for (const char *name = names; size > 0 && name < names + size; name += strlen(name) + 1) {
    ssize_t length = getxattr(path, name, NULL, 0);
    char *value = length < 0 ? NULL : arena_alloc(arena, (size_t)length + 1);
    if (!value || getxattr(path, name, value, (size_t)length) != length ||
        fsetxattr(descriptor, name, value, (size_t)length, 0) != 0)
      return false;
  }
  return size >= 0;
}
#endif

bool file_copy_permissions(Arena *arena, const char *path, int descriptor) {
  struct stat old, new;
  if (stat(path, &old) != 0) {
    mode_t mask = umask(0);
    umask(mask);
    fchmod(descriptor, 0666 & ~mask);
    return true;
  }
  if (old.st_nlink != 1 || fstat(descriptor, &new) != 0)
    return false;
  bool has_owner = (new.st_uid == old.st_uid && new.st_gid == old.st_gid) ||
                   fchown(descriptor, old.st_uid, old.st_gid) == 0;
  // The mode comes last: without the ACL, its group bits would grant what the ACL's mask does.
  return has_owner && copy_extended_attributes(arena, path, descriptor) &&
         fchmod(descriptor, old.st_mode & 07777) == 0;
}
