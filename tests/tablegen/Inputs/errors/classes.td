class Share<int parts> {
  int Size = !div(64, parts);
}
multiclass Shares<int parts> {
  def _half { int Size = Share<parts>.Size; }
}
