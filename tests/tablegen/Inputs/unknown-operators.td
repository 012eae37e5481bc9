class Future<int n> {
  list<LLVMType> Types = !reverse([llvm_i32_ty, llvm_i64_ty]);
  int Nested = !add(!clamp<int>(n, !min(1, 2), (op 1)), 1);
  string Pasted = !trim(" a ") # "b" # !trim("c");
  list<int> Mapped = !foreach(each, !unique([n]), each.Size)[0...1];
  bits<4> Bits = !rotate(n){3...0};
  int Chosen = !if(!maybe(), !pick(x, [1], x), !cond(!maybe(): 1, true: 2));
  dag Graph = (!operator() !operand():$a);
  assert !holds(n), "never checked";
}
defvar future_size = !sizeof<int>();
def future : Future<future_size>;
