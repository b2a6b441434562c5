using System.Collections;
using UnityEngine;

// The hero is a Rigidbody of 1 kg, high in the air with no gravity unless a case says otherwise.

// With two frames to a step, each step gets the force twice.
public class ForcesFromUpdate : Case
{
    private void Update() => Body.AddForce(Vector3.right * 10);

    protected override IEnumerator Run()
    {
        yield return Steps(5);
        float before = Body.velocity.x;
        yield return Steps(10);
        Near(Body.linearVelocity.x - before, 10 * 2 * 10 * 0.02f);
    }
}

public class VelocityWrittenAfterAForce : Case
{
    protected override IEnumerator Run()
    {
        Body.AddForce(Vector3.up * 5, ForceMode.Impulse);
        Near(Body.velocity, Vector3.zero);
        Body.velocity = Vector3.right;
        yield return Steps(1);
        Near(Body.velocity, new Vector3(1, 5, 0));
    }
}

public class DragIsSwitched : Case
{
    protected override IEnumerator Run()
    {
        Body.velocity = Vector3.right * 10;
        yield return Steps(2);
        Near(Body.velocity.x, 10 * 0.98f * 0.98f);
        Body.linearDamping = 5;
        yield return Steps(2);
        Near(Body.velocity.x, 10 * 0.98f * 0.98f * 0.9f * 0.9f);
        Same(Body.drag, 5f);
    }
}

// It is a teleport, which gives no velocity.
public class MovePositionOnADynamicBody : Case
{
    protected override IEnumerator Run()
    {
        Body.MovePosition(Body.position + Vector3.right);
        Same(transform.position.x, 0f);
        yield return Steps(2);
        Near(transform.position.x, 1);
        Near(Body.velocity, Vector3.zero);
    }
}

// The wall's face is at z = 2.
public class TranslatedIntoAWall : Case
{
    protected override IEnumerator Run()
    {
        for (int frame = 0; frame < 50; frame++)
        {
            transform.Translate(0, 0, 0.1f);
            yield return Steps(1);
        }
        Near(transform.position.z, 1.5f, 1e-3f);
    }
}

// It falls from 1 m with a trigger of radius 0.2 at its foot. After n steps it has fallen g dt² n (n + 1) / 2, which
// passes 0.8 m at 20 and 1 m at 23.
public class GroundedByAChildTrigger : Case
{
    private string touches = "";

    private void OnTriggerEnter(Collider other) => touches += $"{other.name} near at {Mathf.Round(Time.time * 50)}, ";

    private void OnCollisionEnter(Collision collision) => touches += $"{collision.gameObject.name} {collision.contacts[0].normal.y}, ";

    private void OnTriggerExit(Collider other) => touches += "off";

    protected override IEnumerator Run()
    {
        yield return Steps(40);
        Body.AddForce(Vector3.up * 5, ForceMode.VelocityChange);
        yield return Steps(10);
        Same(touches, "floor near at 20, floor 1, off");
    }
}

// A ball flies at 10 m/s toward a wall at z = 2, and meets it with its radius of 0.1 in the tenth step.
public class ABulletFlies : Case
{
    public Bullet prefab;

    protected override IEnumerator Run()
    {
        Bullet bullet = Instantiate(prefab, new Vector3(3, 1, 0), Quaternion.identity);
        bullet.GetComponent<Rigidbody>().AddForce(Vector3.forward * 10, ForceMode.VelocityChange);
        yield return Steps(9);
        Near(bullet.transform.position, new Vector3(3, 1, 1.8f));
        Same(Bullet.Met, null);
        yield return Steps(2);
        Same(Bullet.Met, "wall");
        Holds(bullet == null);
    }
}

public class Bullet : MonoBehaviour
{
    public static string Met;

    private void OnCollisionEnter(Collision collision)
    {
        Met = collision.collider.name;
        Destroy(gameObject);
    }
}

public class AKinematicBodyIsPlacedOrMoved : Case
{
    protected override IEnumerator Run()
    {
        Body.isKinematic = true;
        Body.position = Vector3.right * 5;
        Body.position += Vector3.up;
        yield return Steps(1);
        Near(transform.position, new Vector3(5, 1, 0));
        Body.MovePosition(new Vector3(5, 1, 0.1f));
        Same(Body.position.z, 0f);
        yield return Steps(1);
        Near(Body.velocity, Vector3.forward * 5);
    }
}

public class ATriggerBodyPassesAWall : Case
{
    protected override IEnumerator Run()
    {
        GetComponent<Collider>().isTrigger = true;
        Vector3 start = Body.position;
        Body.velocity = Vector3.forward * 10;
        yield return Steps(25);
        Near(Body.position, start + Vector3.forward * 5);
    }
}

// A wall at a slant would turn it aside.
public class AFrozenAxisHoldsAgainstAWall : Case
{
    protected override IEnumerator Run()
    {
        Body.constraints = RigidbodyConstraints.FreezeRotation | RigidbodyConstraints.FreezePositionX;
        Vector3 start = Body.position;
        Body.velocity = new Vector3(3, 0, 5);
        yield return Steps(4);
        Near(Body.position, start + Vector3.forward * 0.4f);
        yield return Steps(40);
        Near(Body.position.x, start.x);
        Holds(Body.position.z < 2.5f);
    }
}
