// Lists .NET's public types, a line each, and in the namespaces of interest their members.
using System;
using System.IO;
using System.Linq;
using System.Reflection;

const BindingFlags Own = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
string[] described = { "System", "System.Collections", "System.Collections.Generic", "System.Globalization", "System.IO", "System.Linq", "System.Reflection", "System.Text" };

var types = Directory.GetFiles(Path.GetDirectoryName(typeof(object).Assembly.Location), "System*.dll")
    .SelectMany(file => Assembly.Load(Path.GetFileNameWithoutExtension(file)).GetExportedTypes());
var lines = new StringWriter();
foreach (Type type in types)
{
    var interfaces = type.GetInterfaces().Select(one => one.Namespace + "." + one.Name);
    lines.WriteLine($"type\t{type.FullName}\t{type.Namespace}\t{string.Join(' ', interfaces)}");
    if (!described.Contains(type.Namespace)) continue;
    foreach (MemberInfo member in type.GetMembers(Own).Where(IsVisible))
    {
        ParameterInfo[] parameters = (member as MethodBase)?.GetParameters();
        string kind = parameters == null ? "value" : parameters.Any(IsVariable) ? "variadic" : "method";
        string name = member is PropertyInfo property && property.GetIndexParameters().Length > 0 ? "this[]" : member.Name;
        lines.WriteLine($"{kind}\t{type.FullName}\t{name}\t{string.Join(' ', (parameters ?? []).Select(one => Outline(one.ParameterType)))}");
    }
}
Console.Write(lines);

static bool IsVisible(MemberInfo member) => member switch
{
    MethodBase method => (method.IsPublic || method.IsFamily || method.IsFamilyOrAssembly) && (!method.IsSpecialName || method.IsConstructor),
    FieldInfo field => (field.IsPublic || field.IsFamily) && !field.IsSpecialName,
    PropertyInfo property => property.GetAccessors(true).Any(one => one.IsPublic || one.IsFamily),
    Type nested => nested.IsNestedPublic,
    _ => true,
};

static bool IsVariable(ParameterInfo parameter) =>
    parameter.IsOptional || parameter.CustomAttributes.Any(one => one.AttributeType.Name.StartsWith("Param"));

static string Outline(Type type) =>
    type.IsByRef ? Outline(type.GetElementType()) : type.IsArray ? Outline(type.GetElementType()) + "[]" : type.IsGenericParameter ? "?" : type.Name;
