//! From the arguments to an exit status.

use std::ffi::OsString;
use std::io::Write;
use std::panic;
use std::path::Path;
use std::process::{self, ExitCode};

use crate::args::{self, Cli};
use crate::input::{self, Input};
use crate::job::{Job, Work};
use crate::output::{self, Flow, Stop, Streams};
use crate::simd::chosen_level;

const BAD_RECORD: u8 = 1;
const TROUBLE: u8 = 2;

/// Runs the command on this process's arguments and standard streams.
pub fn main() -> ExitCode {
    let trouble = match arguments().and_then(run) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(stop) if stop.is_closed_pipe() => return ExitCode::SUCCESS,
        Err(Stop::BadRecord) => return BAD_RECORD.into(),
        Err(Stop::Explained) => return TROUBLE.into(),
        Err(Stop::Usage(message)) => message,
        // Windows would say that access is denied.
        Err(Stop::Read { source, .. }) if Path::new(&source).is_dir() => {
            format!("can't read {source}: it is a folder, so name the files in it")
        }
        Err(Stop::Read { source, cause }) => format!("can't read {source}: {cause}"),
        Err(Stop::Write(cause)) => format!("can't write the output: {cause}"),
    };
    output::complain(&trouble);
    TROUBLE.into()
}

fn arguments() -> Result<Vec<OsString>, Stop> {
    let arguments = std::env::args_os().collect();
    match cfg!(windows) {
        true => args::expand_wildcards(arguments),
        false => Ok(arguments),
    }
}

fn run(arguments: Vec<OsString>) -> Flow {
    match Cli::read(arguments) {
        Ok(cli) => carry_out(cli),
        Err(usage) if usage.use_stderr() => usage
            .print()
            .map_err(|_| Stop::Explained)
            .and(Err(Stop::Explained)),
        Err(help) => help.print().map_err(Stop::Write),
    }
}

fn carry_out(cli: Cli) -> Flow {
    let work = Work::new(cli.command, Some(chosen_level()))?;
    let streams = match cli.output {
        Some(path) => Streams::to_new_file(path.into())?,
        None => Streams::standard(),
    };
    match work {
        Work::Print(text) => print([text], streams),
        Work::PrintInParts(parts) => print(parts, streams),
        Work::Review(review) => review.run(streams),
        Work::Answer(job) => answer(job, streams),
        Work::Tables(files) => files.run(streams),
        Work::Files(common, job) => {
            let mut output = common.output(streams, "");
            refuse_what_calamine_panics_on();
            let outcome = job(&mut output);
            output.close(outcome)
        }
    }
}

fn print(parts: impl IntoIterator<Item: AsRef<[u8]>>, Streams { mut output, .. }: Streams) -> Flow {
    let mut parts = parts.into_iter();
    let written = parts.try_for_each(|part| output.write_all(part.as_ref()));
    written.and_then(|()| output.flush()).map_err(Stop::Write)
}

/// The release build can't catch a panic. No answer is lost: a workbook is read before it gives any.
fn refuse_what_calamine_panics_on() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if panic
            .location()
            .is_some_and(|place| place.file().contains("calamine"))
        {
            output::complain("can't read a workbook: it is damaged");
            process::exit(TROUBLE.into());
        }
        usual(panic);
    }));
}

fn answer(mut job: Job, streams: Streams) -> Flow {
    let input = Input::open(&job.record, &job.common)?;
    let mut output = job.common.output(streams, input.name());
    let outcome = input::answer(
        input,
        job.common.encoding,
        job.consumer.as_mut(),
        &mut output,
    );
    let outcome = output.close(outcome);
    if let (Err(Stop::BadRecord), [argument]) = (&outcome, &job.record[..])
        && Path::new(argument).is_file()
    {
        output.say("note: to read the file of that name, put -f before it\n")?;
    }
    outcome
}
