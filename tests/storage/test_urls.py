import itertools
import ssl
import subprocess
import tempfile
from pathlib import Path
from shutil import which
from urllib.parse import quote

import pytest
from sqlalchemy import text

from mobwright.storage import Database, StorageError
from mobwright.storage.engines import mysql_engine, name_of
from mobwright.storage.foreign.sources import reading
from mobwright.storage.urls import login_in
from tests.storage.mariadb import MariaDb

PASTED = "useSSL=false&autoReconnect=true&characterEncoding=utf8&serverTimezone=UTC"
NUMBERS = itertools.count()


@pytest.fixture(scope="module")
def certified(mariadb):
    """A server with TLS, and its certificate, which is for `localhost` and not for 127.0.0.1."""
    if which("openssl") is None:
        pytest.skip("install OpenSSL")
    with tempfile.TemporaryDirectory() as folder:
        key, certificate = f"{folder}/key.pem", f"{folder}/certificate.pem"
        request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
        files = ["-keyout", key, "-out", certificate]
        subprocess.run(["openssl", *request, *files], check=True, capture_output=True)
        server = MariaDb(Path(folder), f"--ssl-key={key}", f"--ssl-cert={certificate}")
        yield server, certificate
        server.stop()


def answer(url, statement):
    with reading(mysql_engine(url), "it") as db:
        return db.execute(text(statement)).one()[-1]


def is_encrypted(url):
    return bool(answer(url, "SHOW STATUS LIKE 'Ssl_cipher'"))


def account(server, password):
    """A new user's name, and the host, port and name of a database that they may use."""
    user, place = f"user{next(NUMBERS)}", server.new_url().partition("@")[2]
    server.run(f"GRANT ALL ON *.* TO {user}@localhost IDENTIFIED BY '{password}'")
    return user, place


@pytest.mark.parametrize("password", ["plain", "señal", "пароль密码🔑", "a+b/c?d=e:f#g", "50%"])
@pytest.mark.parametrize("spell", [str, lambda it: quote(it, safe="")], ids=["raw", "encoded"])
@pytest.mark.parametrize(
    "form",
    [
        "mysql://{user}:{password}@{place}",
        "jdbc:mysql://{user}:{password}@{place}?" + PASTED,
        "jdbc:mariadb://{place}?user={user}&password={password}&" + PASTED,
    ],
)
def test_any_password_logs_in_from_either_place_in_the_url(mariadb, form, spell, password):
    user, place = account(mariadb, password)
    url = form.format(user=user, password=spell(password), place=place)
    assert answer(url, "SELECT CURRENT_USER()") == f"{user}@localhost"


def test_our_own_database_takes_a_jdbc_url_with_an_at_sign_in_its_password(mariadb, tmp_path):
    user, place = account(mariadb, "ж@b/c")
    url = f"jdbc:mysql://{place}?{PASTED}&user={user}&password=ж@b/c"
    with Database(tmp_path, url):
        assert answer(
            url,
            "SELECT COUNT(*) > 0 FROM information_schema.tables WHERE table_schema = DATABASE()",
        )


def test_a_password_is_sent_as_the_bytes_that_are_escaped():
    assert login_in("mysql://game:%E9%26@localhost/game").password == b"\xe9&"


def test_an_ipv6_host_is_written_in_brackets():
    engine = mysql_engine("jdbc:mysql://[::1]:3307/game?user=game&password=a@b")
    assert name_of(engine) == "the database game at ::1:3307"


def test_the_options_of_pymysql_reach_it(mariadb):
    name = mariadb.new_url().rpartition("/")[2]
    options = f"unix_socket={mariadb.socket}&init_command=SET+@mark%3D7&charset=utf8&read_timeout=9"
    assert answer(f"mysql+pymysql://root@/{name}?{options}", "SELECT @mark") == 7


@pytest.mark.parametrize(
    "options",
    [
        *("useSSL=true", "usessl=TRUE", "useSSL", "requireSSL=true", "ssl=true"),
        *("verifyServerCertificate=true", "sslMode=REQUIRED", "sslMode=trust", "ssl-mode=REQUIRED"),
        *("useSSL=false&sslMode=VERIFY_CA", "autoReconnect=true&amp;useSSL=true"),
        "ssl_disabled=true&requireSSL=true",
    ],
)
def test_a_url_that_asks_for_tls_never_connects_without_it(mariadb, options):
    with pytest.raises(StorageError, match="SSL is required"):
        is_encrypted(f"jdbc:{mariadb.new_url()}?{options}")


@pytest.mark.parametrize("options", ["", "sslMode=PREFERRED", "verifyServerCertificate=false"])
def test_tls_is_otherwise_used_where_the_server_has_it(mariadb, certified, options):
    urls = (f"jdbc:{server.new_url()}?{options}" for server in (mariadb, certified[0]))
    assert [is_encrypted(url) for url in urls] == [False, True]


@pytest.mark.parametrize(
    "options", [PASTED, "sslMode=DISABLED", "sslMode=disable", "ssl_disabled=true&ssl_ca=unread"]
)
def test_tls_can_be_turned_off(certified, options):
    assert not is_encrypted(f"jdbc:{certified[0].new_url()}?{options}")


@pytest.mark.parametrize(
    ("scheme", "options", "checks"),
    [
        ("jdbc:mysql", "verifyServerCertificate=false&useSSL=true&requireSSL=true", "nothing"),
        ("jdbc:mysql", "useSSL=true&enabledTLSProtocols=TLSv1.2", "nothing"),
        ("jdbc:mysql", "useSSL=true&verifyServerCertificate=true", "signer"),
        ("jdbc:mysql", "sslMode=VERIFY_CA", "signer"),
        ("jdbc:mysql", "sslMode=VERIFY_IDENTITY", "name"),
        ("jdbc:mariadb", "useSsl=true&trustServerCertificate=true", "nothing"),
        ("jdbc:mariadb", "useSsl=true&disableSslHostnameVerification=true", "signer"),
        ("jdbc:mariadb", "useSsl=true", "name"),
        ("jdbc:mariadb", "sslMode=verify-ca", "signer"),
        ("jdbc:mariadb", "sslMode=verify-full", "name"),
        ("mysql", "ssl_verify_cert=true", "signer"),
        ("mysql", "ssl_verify_identity=true", "name"),
    ],
)
def test_the_certificate_is_checked_as_far_as_the_url_asks(certified, scheme, options, checks):
    server, certificate = certified
    url = f"{scheme}{server.new_url().removeprefix('mysql')}?{options}"
    trusting = f"{url}&ssl_ca={certificate}"
    if checks == "nothing":
        assert is_encrypted(url)
        return
    assert is_encrypted(trusting.replace("127.0.0.1", "localhost"))
    with pytest.raises(StorageError, match=r"certificate is refused \(self.signed.*ssl_ca=FILE"):
        is_encrypted(url.replace("127.0.0.1", "localhost"))
    if checks == "signer":
        assert is_encrypted(trusting)
    else:
        with pytest.raises(StorageError, match="mismatch"):
            is_encrypted(trusting)


@pytest.mark.parametrize("option", ["ssl_ca", "serverSslCert"])
def test_an_authority_alone_checks_the_name_too(certified, option):
    url = f"{certified[0].new_url()}?{option}={certified[1]}"
    assert is_encrypted(url.replace("127.0.0.1", "localhost"))
    assert is_encrypted(f"{url}&ssl_check_hostname=false")
    with pytest.raises(StorageError, match="mismatch"):
        is_encrypted(url)


def test_a_list_of_tls_versions_sets_the_lowest():
    context = login_in("jdbc:mysql://localhost/game?tlsVersions=TLSv1.3").tls
    assert context.minimum_version is ssl.TLSVersion.TLSv1_3


@pytest.mark.parametrize("source", ["elitemobs", "mcmmo"])
@pytest.mark.parametrize(
    ("url", "problem"),
    [
        ("mysql://root:secretж@{place}", "Access denied"),
        ("jdbc:mysql://{place}?user=root&password=a@secret/secret", "Access denied"),
        ("mysql://root:a@secret/secret@{place}", "write that as %40"),
        ("mysql:/root:secret@{place}", "URL cannot be read"),
        ("root:secret@{place}", "URL cannot be read"),
        ("mysql://root:secret/game", "URL cannot be read"),
        ("mysql://root:secret@127.0.0.1:99999/game", "URL cannot be read"),
        ("jdbc:mysql://127.0.0.1:1,{place}?password=a@secret/secret", "URL cannot be read"),
        ("jdbc:mysql:loadbalance://{place}?password=secret", "URL cannot be read"),
        ("jdbc:mysql://127.0.0.1?password=a@secret/secret", "names no MariaDB or MySQL database"),
        ("mysql://{place}?password=a&secret_b", "option number 2 is not known"),
        ("mysql://root:secret@{place}?unix_sockt=a", "option unix_sockt is not known"),
        ("mysql://root:secret@{place}?useSSL=secret", "must be true or false"),
        ("mysql://root:secret@{place}?sslMode=secret", "VERIFY_IDENTITY"),
        ("mysql://root:secret@{place}?client_flag=secret", "takes a number"),
        ("mysql://root:secret@{place}?ssl_ca={folder}/missing.pem", "No such file"),
        ("mysql://root@{place}?read_default_file={folder}/my.cnf", "check the URL's host and"),
        ("jdbc:mysql://{place}?trustCertificateKeyStorePassword=secret", "cannot be honoured"),
    ],
)
def test_a_bad_url_is_explained_without_its_password(
    mobwright, on_sqlite, mariadb, tmp_path, source, url, problem
):
    (tmp_path / "my.cnf").write_text("password=secret\n")
    url = url.format(place=f"127.0.0.1:{mariadb.port}/game", folder=tmp_path)
    result = mobwright("import", source, url, *on_sqlite.options)
    assert (result.exit_code, problem in " ".join(result.stderr.split())) == (1, True), (
        result.stderr
    )
    assert "secret" not in result.stdout + result.stderr
