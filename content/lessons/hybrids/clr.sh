# In a console project that holds Sharing.cs
dotnet build --configuration Debug --output out
DOTNET_JitStdOutFile=jit.txt DOTNET_JitDisasmSummary=1 dotnet out/Sharing.dll
grep Store jit.txt
