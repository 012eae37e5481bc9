"""Runs LLVM's programs through resident.c, which saves loading them for each run."""
import collections
import os
import shutil
import socket
import struct
import subprocess

PROGRAMS = {"clang", "llc", "llvm-mc", "mlir-opt", "mlir-translate", "opt"}
idle = collections.defaultdict(list)


class Server:
    """It ends when this process does."""

    def __init__(self, program):
        self.streams = [open(os.memfd_create("stream"), "r+b", buffering=0) for _ in range(3)]
        self.channel, theirs = socket.socketpair()
        with theirs:
            self.process = subprocess.Popen(
                [program, str(theirs.fileno())], stdin=self.streams[0], stdout=self.streams[1],
                stderr=self.streams[2], pass_fds=[theirs.fileno()],
                # Each run would otherwise look up the same symbols again.
                env={**os.environ, "LD_PRELOAD": os.environ["RESIDENT_LIBRARY"],
                     "LD_BIND_NOW": "1"})

    def run(self, words, data, seconds):
        for stream, contents in zip(self.streams, (data, b"", b"")):
            stream.truncate(0)
            os.pwrite(stream.fileno(), contents, 0)
            stream.seek(0)
        parts = str(seconds), os.getcwd(), *words
        request = b"".join(os.fsencode(part) + b"\0" for part in parts)
        self.channel.sendall(struct.pack("I", len(request)) + request)
        status, = struct.unpack("i", self.channel.recv(4, socket.MSG_WAITALL))
        for stream in self.streams:
            stream.seek(0)
        return subprocess.CompletedProcess(words, os.waitstatus_to_exitcode(status),
                                           *(stream.readall() for stream in self.streams[1:]))


def can_run(program):
    return "RESIDENT_LIBRARY" in os.environ and os.path.basename(program) in PROGRAMS


def run(words, data, seconds):
    """After `seconds`, unless that is 0, SIGALRM ends the run."""
    program = shutil.which(words[0])
    try:
        server = idle[program].pop()
    except IndexError:
        server = Server(program)
    done = server.run([program, *words[1:]], data, seconds)
    idle[program].append(server)
    return done
