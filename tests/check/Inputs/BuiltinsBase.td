// The classes and fields that clang-tblgen reads. No install has Clang's own file.
class Attribute<string letter> { string Mangling = letter; }
def NoThrow : Attribute<"n">;
def Const : Attribute<"c">;
def NoReturn : Attribute<"r">;
def CustomTypeChecking : Attribute<"t">;
def UnevaluatedArguments : Attribute<"u">;

class Builtin {
  list<string> Spellings;
  list<Attribute> Attributes = [];
  string Prototype;
  string Namespace;
  bit RequiresUndef = 0;
  bit EnableOpenCLLong = 0;
  Builtin RequiredNamePrefix = ?;
}
class TargetBuiltin : Builtin { string Features = ""; }
class AtomicBuiltin : Builtin;
class CustomEntry;

class AMDGPUBuiltin<string words, list<Attribute> more, string gate> : TargetBuiltin {
  let Spellings = [NAME];
  let Prototype = words;
  let Attributes = more;
  let Features = gate;
  list<string> ArgNames = [];
}
