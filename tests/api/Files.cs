// Walks on a mesh, writes the log and the scenario, and prints the hash. It fails if a misuse goes unreported.
using System;
using Ghostrun;

static class Files
{
    static void RequireError(string words, Action action)
    {
        try { action(); }
        catch (GhostrunException error) { if (error.Message.Contains(words)) return; throw; }
        throw new Exception("expected an error about " + words);
    }

    static void Main(string[] arguments)
    {
        Vec3[] vertices = { new Vec3 { X = -20, Y = 2, Z = -20 }, new Vec3 { X = 20, Y = 2, Z = -20 }, new Vec3 { Y = 2, Z = 40 } };
        using (Setup wrong = Setup.FromYaml(arguments[0]))
        {
            wrong.AddMesh("torn", vertices, new[] { 0, 1, 7 });
            RequireError("no vertex 7", () => new World(wrong).Dispose());
        }
        using (Setup setup = Setup.FromYaml(arguments[0]))
        {
            setup.AddMesh("台", vertices, new[] { 0, 1, 2 });
            using (var world = new World(setup))
            {
                while (world.Tick < world.LastTick)
                {
                    world.SetInput(0, new ActorInput { MoveX = world.Tick / 100.0, MoveY = 0.5 });
                    world.Step();
                }
                world.WriteLog(0, "记录 1.csv");
                world.WriteScenario("场景 1.yaml");
                RequireError("no actor 1", () => world.WriteLog(1, "b.csv"));
                RequireError("记录 1.csv", () => world.WriteScenario("记录 1.csv/b.yaml"));
                Console.WriteLine(world.Hash());
            }
        }
    }
}
