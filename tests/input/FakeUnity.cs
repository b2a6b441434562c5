// Stand-ins for the little of Unity that the recorder uses, and a game loop with uneven frames to drive it.
using System;
using System.Globalization;
using System.Reflection;
using UnityEngine;

namespace UnityEngine
{
    public struct Vector2 { public float x, y; public Vector2(float x, float y) { this.x = x; this.y = y; } }
    public struct Vector3 { public float x, y, z; public static Vector3 zero = new Vector3(); }
    public class Transform { public Vector3 position, eulerAngles; }
    public class MonoBehaviour { public Transform transform = new Transform(); }
    public class Camera : MonoBehaviour { public static Camera main = new Camera(); }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public enum KeyCode { C, LeftShift }
    public static class Time { public static float time; }
    public static class Application { public static string persistentDataPath = "."; }
    public static class Input
    {
        public static float vertical;
        public static float GetAxis(string name) { return name == "Vertical" ? vertical : 0; }
        public static bool GetButton(string name) { return false; }
        public static bool GetKey(KeyCode key) { return false; }
    }
}

static class FakeGame
{
    static void Main(string[] arguments)
    {
        System.Threading.Thread.CurrentThread.CurrentCulture = new CultureInfo("de-DE");
        var recorder = new GhostrunRecorder { FilePath = arguments[0] };
        Action<string> send = message =>
            typeof(GhostrunRecorder).GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(recorder, null);
        recorder.transform.position = new Vector3 { x = -1.5f, y = 1.08f };
        Camera.main.transform.eulerAngles = new Vector3 { x = 350, y = 90 };
        Time.time = 70;
        send("OnEnable");

        // A walker at 6 m/s, whose camera looks along +X.
        double clock = 0;
        for (int frame = 0, steps = 0; frame < 120; frame++)
        {
            clock += 0.004 + 0.013 * (frame % 5);
            for (; (steps + 1) * 0.02 <= clock; steps++)
            {
                send("FixedUpdate");
                recorder.transform.position.x += Input.vertical * 6 * 0.02f;
            }
            Time.time = 70 + (float)clock;
            Input.vertical = (float)Math.Sin(frame * 0.2);
            if (frame == 30) recorder.Cast("-a \"b\"");
            send("LateUpdate");
        }
        send("OnDisable");
    }
}
