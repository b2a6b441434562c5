// Records a player for `ghostrun replay`. Add it to the object that has the character controller.
// It writes one row a frame, to a new file in Application.persistentDataPath.
using System;
using System.Globalization;
using System.IO;
using UnityEngine;

public class GhostrunRecorder : MonoBehaviour
{
    [Tooltip("What movement is relative to. By default the main camera.")]
    public Transform view;
    [Tooltip("On for a first-person player, whose look turns its body. Off where the controller turns it.")]
    public bool recordsYaw = true;
    public KeyCode crouchKey = KeyCode.C;
    public KeyCode walkKey = KeyCode.LeftShift;

    /// <summary>The file being written. Set it before the component is enabled to choose another.</summary>
    public string FilePath { get; set; }

    StreamWriter writer;
    float startTime;
    int steps;
    string pendingSelect = "";
    string pendingCast = "";

    /// <summary>Call these as the player selects or casts, with the names that the scenario uses.</summary>
    public void Select(string actor) { pendingSelect = Quoted(actor ?? "null"); }
    public void Cast(string skill) { pendingCast = Quoted(skill ?? "null"); }

    // Override these two for the Input System, or for other names.
    protected virtual Vector2 ReadMove() { return new Vector2(Input.GetAxis("Horizontal"), Input.GetAxis("Vertical")); }
    protected virtual bool ReadJump() { return Input.GetButton("Jump"); }

    void OnEnable()
    {
        string name = "ghostrun-" + DateTime.Now.ToString("yyyyMMdd-HHmmss", CultureInfo.InvariantCulture) + ".csv";
        FilePath = FilePath ?? Path.Combine(Application.persistentDataPath, name);
        // Flushed at once, because the runs worth having often end in a crash.
        writer = new StreamWriter(FilePath) { AutoFlush = true, NewLine = "\n" };
        writer.WriteLine("tick,time,move_x,move_y,jump,crouch,walk,yaw,camera_yaw,camera_pitch,select,cast,x,y,z");
        startTime = Time.time;
        steps = 0;
        WriteRow();
    }

    void FixedUpdate() { steps++; }

    // After the game's own scripts have read this frame's input, which the next fixed step acts on.
    void LateUpdate() { WriteRow(); }

    void OnDisable()
    {
        if (writer != null) writer.Dispose();
        writer = null;
        FilePath = null;
    }

    void WriteRow()
    {
        if (writer == null) return;
        if (view == null && Camera.main != null) view = Camera.main.transform;
        Vector2 move = ReadMove();
        Vector3 look = view != null ? view.eulerAngles : Vector3.zero;
        Vector3 place = transform.position;
        writer.WriteLine(string.Join(",", new[] {
            steps.ToString(CultureInfo.InvariantCulture), Number(Time.time - startTime), Number(move.x), Number(move.y),
            Flag(ReadJump()), Flag(Input.GetKey(crouchKey)), Flag(Input.GetKey(walkKey)),
            recordsYaw ? Number(transform.eulerAngles.y) : "", Number(look.y), Number(look.x > 180 ? look.x - 360 : look.x),
            pendingSelect, pendingCast, Number(place.x), Number(place.y), Number(place.z) }));
        pendingSelect = pendingCast = "";
    }

    // Never the machine's own format, which may have decimal commas.
    static string Number(float value) { return value.ToString("G9", CultureInfo.InvariantCulture); }
    static string Flag(bool value) { return value ? "1" : "0"; }

    // With an apostrophe before what a spreadsheet would run as a formula. ghostrun takes it off again.
    static string Quoted(string text)
    {
        string guard = text.IndexOfAny("=+-@\t\r'".ToCharArray()) == 0 ? "'" : "";
        return "\"" + guard + text.Replace("\"", "\"\"") + "\"";
    }
}
