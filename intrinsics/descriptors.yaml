# The bit fields of a tensor descriptor. Bits that no field has must be zero. See docs/variants.md.
#
# A field is `at` a group and a bit, and may be an `item` of an array, or so many `items` in a row.
# It stores value / unit - minus, or log2(value) - minus, and is used only `when` earlier fields have
# these values. `most` and `fixed` limit it. While the field that `enables` is 0, no other matters.
# An overlay's section takes the place of this whole one.
#
# The places are those of MLIR's lowering of amdgpu.make_dma_descriptor and of Composable Kernel's
# TDM_GROUP unions. Where those differ, as on `gather` and `index_bits`, we follow Composable Kernel.
version: 1
descriptors:
  family: tensor
  words: [4, 8, 4, 4]
  groups_by_rank: [2, 2, 4, 4, 4]
  fields:
    - {name: count, at: [0, 0], width: 2, most: 1, enables: true,
       summary: '1 for a copy, 0 for none'}
    - {name: gather, at: [0, 31], width: 1, needs_groups: 4,
       summary: 'Rows are chosen by `indices`; for rank 2'}
    - {name: index_bits, at: [0, 30], width: 1, log2: true, minus: 4, when: {gather: 1},
       zero_if_unused: true, summary: The width of an index}
    - {name: lds_address, at: [0, 32], width: 32, summary: Where the tile is in LDS}
    - {name: global_address, at: [0, 64], width: 57, summary: Where the tile starts in memory}
    - {name: type, at: [0, 126], width: 2, fixed: 2, summary: Marks a tensor descriptor}

    - {name: workgroup_mask, at: [1, 0], width: 16,
       summary: The workgroups of the cluster that a load also writes to}
    - {name: element_bytes, at: [1, 16], width: 2, log2: true, summary: The size of an element}
    - {name: barrier, at: [1, 18], width: 1, summary: Arrive at a barrier in LDS when done}
    - {name: iterate, at: [1, 19], width: 1, when: {gather: 0}, needs_groups: 4,
       summary: Repeat the copy; for rank 2 and 3}
    - {name: pad, at: [1, 20], width: 1, summary: A load leaves gaps in LDS}
    - {name: early_timeout, at: [1, 21], width: 1,
       summary: A load for several workgroups does not wait for them all to ask}
    - {name: pad_interval, at: [1, 22], width: 3, log2: true, minus: 1, when: {pad: 1},
       summary: The 32-bit words between two gaps}
    - {name: pad_amount, at: [1, 25], width: 7, minus: 1, when: {pad: 1},
       summary: The 32-bit words in a gap}
    - {name: barrier_address, at: [1, 32], width: 16, unit: 8, when: {barrier: 1},
       summary: Where the barrier is in LDS}
    - {name: tensor_dims, item: 0, at: [1, 48], width: 32,
       summary: 'The size of the tensor in elements, innermost first'}
    - {name: tensor_dims, item: 1, at: [1, 80], width: 32}
    - {name: tile_dims, item: 0, at: [1, 112], width: 16,
       summary: 'The size of the tile in elements, innermost first; 0 past the rank'}
    - {name: tile_dims, item: 1, at: [1, 128], width: 16, when: {gather: 0}}
    - {name: index_count, at: [1, 128], width: 16, most: 16, when: {gather: 1, index_bits: 16},
       summary: How many of `indices` are used}
    - {name: index_count, at: [1, 128], width: 16, most: 8, when: {gather: 1, index_bits: 32}}
    - {name: tile_dims, item: 2, at: [1, 144], width: 16, when: {gather: 0}, needs_groups: 4}
    - {name: strides, item: 0, at: [1, 160], width: 48,
       summary: 'strides[i] is the elements between neighbours in dimension i + 1'}
    - {name: strides, item: 1, at: [1, 208], width: 48}

    - {name: tensor_dims, item: 2, at: [2, 0], width: 32, when: {gather: 0}}
    - {name: tensor_dims, item: 3, at: [2, 32], width: 32, when: &plain {gather: 0, iterate: 0}}
    - {name: strides, item: 2, at: [2, 64], width: 48, when: *plain}
    - {name: tile_dims, item: 3, at: [2, 112], width: 16, when: *plain}
    - {name: strides, item: 3, at: [3, 0], width: 48, when: *plain}
    - {name: tensor_dims, item: 4, at: [3, 48], width: 32, when: *plain}
    - {name: tile_dims, item: 4, at: [3, 80], width: 16, when: *plain}

    - {name: lds_increment, at: [2, 32], width: 32, when: &iterating {gather: 0, iterate: 1},
       summary: The elements by which each repeat moves on in LDS}
    - {name: global_increment, at: [2, 64], width: 48, when: *iterating,
       summary: The elements by which each repeat moves on in memory}
    - {name: iteration_count, at: [2, 112], width: 16, minus: 1, most: 256, when: *iterating,
       summary: How many copies are made}

    - {name: indices, items: 16, at: [2, 0], width: 16, when: {gather: 1, index_bits: 16},
       summary: The rows to gather or scatter}
    - {name: indices, items: 8, at: [2, 0], width: 32, when: {gather: 1, index_bits: 32}}
