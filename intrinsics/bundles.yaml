# Operand bundles: the tagged operand lists that a call may carry. See docs/operands.md.
# What each LLVM asks of the operands on llvm.assume is measured, and laid over this.
version: 1
bundles:
  tags:
    convergencectrl:
      summary: Ties a convergent call to the threads that a convergence token stands for.
      carriers: [convergent]
      not_on: [llvm.experimental.convergence.anchor, llvm.experimental.convergence.entry]
      required_on: [llvm.experimental.convergence.loop]
      operands: [token]
      once: true
    align:
      summary: The pointer, less the offset if there is one, is a multiple of the alignment.
      carriers: [llvm.assume]
      operands: [pointer, integer, integer]
      optional: 1
    cold:
      summary: This point is rarely reached.
      carriers: [llvm.assume]
    dereferenceable:
      summary: So many bytes can be read at the pointer.
      carriers: [llvm.assume]
      operands: [pointer, integer]
    dereferenceable_or_null:
      summary: The pointer is null, or so many bytes can be read at it.
      carriers: [llvm.assume]
      operands: [pointer, integer]
    ignore:
      summary: Says nothing. LLVM renames a bundle to this to drop it.
      carriers: [llvm.assume]
      operands: [any, any]
      optional: 2
    nonnull:
      summary: The pointer is not null.
      carriers: [llvm.assume]
      operands: [pointer]
    noundef:
      summary: The value is neither undef nor poison.
      carriers: [llvm.assume]
      operands: [any]
    separate_storage:
      summary: The two pointers point into different allocations.
      carriers: [llvm.assume]
      operands: [pointer, pointer]

  # On these intrinsics LLVM's verifier refuses every tag but theirs and the ones listed. The list
  # for llvm.assume is the tree's own, or else the measured one.
  closed:
    llvm.assume: []
