"""nginx with the files in deploy/nginx, changed only in their ports and paths."""

import datetime
import socket
import ssl
from http.client import HTTPConnection

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.servers import HOST, ROOT, fetch
from tests.services import IS_ROOT, PATIENCE, Service, find_program, free_port

TEMPORARY_FOLDERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def write_certificate(folder):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, HOST)])
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(HOST)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, pkcs8 = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    (folder / "fullchain.pem").write_bytes(certificate.public_bytes(pem))
    (folder / "privkey.pem").write_bytes(
        key.private_bytes(pem, pkcs8, serialization.NoEncryption())
    )


class Nginx(Service):
    def __init__(self, folder):
        super().__init__(folder)
        self.program = find_program("nginx", install="nginx", folders=["/usr/sbin"])
        self.plain_port = free_port()
        self.host = f"{HOST}:{self.port}"
        self.url = f"https://{self.host}"
        write_certificate(self.folder)
        self.trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")

    def start(self, first, second, without=None):
        site = "".join(path.read_text() for path in sorted((ROOT / "deploy/nginx").iterdir()))
        for real, here in {
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            ":8001 ": f":{first.port} ",
            ":8002 ": f":{second.port} ",
            "/etc/policy-rounds/tls": self.folder.as_posix(),
            "/var/log/nginx": self.folder.as_posix(),
            **({without: ""} if without else {}),
        }.items():
            assert real in site
            site = site.replace(real, here)
        folders = "".join(f"{name}_temp_path {name};" for name in TEMPORARY_FOLDERS)
        main = f"{'user root;' * IS_ROOT} daemon off; pid nginx.pid; error_log stderr; events {{}}"
        (self.folder / "nginx.conf").write_text(
            f"{main} http {{ {folders} access_log off; {site} }}"
        )
        self.spawn([self.program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"])
        return self.wait_until_ready()

    def request(self, path, **options):
        connection = HTTPConnection(HOST, self.port)
        plain = socket.create_connection(("127.0.0.1", self.port), PATIENCE)
        connection.sock = self.trust.wrap_socket(plain, server_hostname=HOST)
        return fetch(connection, path, **options)
