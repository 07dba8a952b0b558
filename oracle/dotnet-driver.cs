// Compiles many programs with Roslyn, as `csc -optimize-` would, and runs each in a context of its own.
// Arguments: Roslyn's folder, the folder of reference assemblies, and a folder for each program.
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.Loader;
using System.Text;
using System.Threading;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

namespace Microsoft.Specimen;

static class Driver
{
    const int SecondsToRun = 10;
    const int StackBytes = 64 << 20;
    static readonly string[] Libraries = { "Runtime", "Console", "Collections", "Linq", "Memory", "Threading" };

    static void Main(string[] args)
    {
        AssemblyLoadContext.Default.Resolving += (context, name) =>
            context.LoadFromAssemblyPath(Path.Combine(args[0], name.Name + ".dll"));
        CompileAll(args[1], args[2..]);
        foreach (string folder in args[2..])
        {
            if (File.Exists(Path.Combine(folder, "program.dll"))) Run(folder);
        }
    }

    static void CompileAll(string references, string[] folders)
    {
        var libraries = Libraries
            .Select(name => MetadataReference.CreateFromFile(Path.Combine(references, $"System.{name}.dll")))
            .ToArray();
        foreach (string folder in folders)
        {
            if (Directory.GetFiles(folder).Length > 1) continue;
            var tree = CSharpSyntaxTree.ParseText(File.ReadAllText(Path.Combine(folder, "Program.cs")));
            var options = new CSharpCompilationOptions(OutputKind.ConsoleApplication, concurrentBuild: false);
            var compilation = CSharpCompilation.Create("program", new[] { tree }, libraries, options);
            using var image = new MemoryStream();
            var errors = ErrorsIn(compilation, image);
            if (errors.Any(error => error.Id == "CS5001"))
            {
                errors = ErrorsIn(compilation.WithOptions(options.WithOutputKind(OutputKind.DynamicallyLinkedLibrary)), image);
            }
            if (errors.Length > 0) File.WriteAllLines(Path.Combine(folder, "errors"), errors.Select(error => error.ToString()));
            else File.WriteAllBytes(Path.Combine(folder, "program.dll"), image.ToArray());
        }
    }

    static Diagnostic[] ErrorsIn(Compilation compilation, Stream image) =>
        compilation.Emit(image).Diagnostics.Where(one => one.Severity == DiagnosticSeverity.Error).ToArray();

    // A program that overflows the stack or never ends takes the process with it, and leaves `running`.
    static void Run(string folder)
    {
        MethodInfo main = new AssemblyLoadContext(folder).LoadFromAssemblyPath(Path.Combine(folder, "program.dll")).EntryPoint;
        if (main == null) return;
        using var stdout = new StreamWriter(Path.Combine(folder, "stdout"), false, new UTF8Encoding(false)) { AutoFlush = true };
        using var stderr = new StreamWriter(Path.Combine(folder, "stderr"), false, new UTF8Encoding(false)) { AutoFlush = true };
        TextWriter ownErrors = Console.Error;
        Console.SetOut(stdout);
        Console.SetError(stderr);
        Console.SetIn(TextReader.Null);
        File.WriteAllText(Path.Combine(folder, "running"), "");
        MarkLog(Path.GetFileName(folder));

        var thread = new Thread(() => Invoke(main, folder), StackBytes) { IsBackground = true };
        thread.Start();
        if (!thread.Join(SecondsToRun * 1000)) Environment.Exit(1);
        Console.SetError(ownErrors);
        File.Delete(Path.Combine(folder, "running"));
    }

    static void Invoke(MethodInfo main, string folder)
    {
        object[] arguments = main.GetParameters().Length == 0 ? null : new object[] { new string[0] };
        try
        {
            object status = main.Invoke(null, BindingFlags.DoNotWrapExceptions, null, arguments, null);
            if (status is null or 0) File.WriteAllText(Path.Combine(folder, "succeeded"), "");
        }
        catch (Exception thrown)
        {
            Console.Error.WriteLine($"Unhandled exception. {thrown.GetType()}: {thrown.Message}");
        }
    }

    // The JIT writes one log for the process. Compiling this method shows where a program's part starts.
    static void MarkLog(string program)
    {
        var marker = new DynamicMethod("program_" + program, null, null);
        marker.GetILGenerator().Emit(OpCodes.Ret);
        marker.CreateDelegate<Action>()();
    }
}
