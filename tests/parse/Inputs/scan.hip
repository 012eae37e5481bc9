#include <hip/hip_runtime.h>
#include <rocprim/block/block_reduce.hpp>
#include <rocprim/block/block_scan.hpp>

__global__ void scan_and_sum(float *values) {
  using Scan = rocprim::block_scan<float, 256>;
  using Reduce = rocprim::block_reduce<float, 256>;
  __shared__ Scan::storage_type for_scan;
  __shared__ Reduce::storage_type for_sum;
  float scanned, sum;
  Scan().inclusive_scan(values[threadIdx.x], scanned, for_scan);
  Reduce().reduce(scanned, sum, for_sum);
  values[threadIdx.x] = scanned + sum;
}
