let TargetFeatures = "gfx12-insts,(wavefrontsize32|mai-insts)" in
def int_amdgcn_next_fixed : Intrinsic<[llvm_i32_ty], [], [IntrNoMem]>;
let TargetFeatures = "gfx12-insts" in
def int_amdgcn_next_overloaded : Intrinsic<[llvm_anyint_ty], [], [IntrNoMem]>;
let TargetFeatures = "gfx12-insts,$custom" in
def int_amdgcn_next_custom : Intrinsic<[], [], []>;
let TargetFeatures = "-gfx11-insts" in
def int_amdgcn_next_negated : Intrinsic<[], [], []>;
let TargetFeatures = "gfx14-insts" in
def int_amdgcn_next_unheard : Intrinsic<[], [], []>;
let TargetFeatures = "gfx11-insts" in
def int_amdgcn_next_disputed : Intrinsic<[], [], []>;
def int_amdgcn_next_unguarded : Intrinsic<[], [], []>;
